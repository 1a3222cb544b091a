from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest
import shapely
from hypothesis import given, settings
from hypothesis import strategies as st
from lithostrat.core.geomap.outcrops import outcrops
from lithostrat.core.ground import Ground, transformer
from lithostrat.core.problems import InputError
from lithostrat.core.progress import Cancelled, Progress
from map_making import Job, real, strip, table, two
from pyproj import CRS, Geod, Transformer
from shapely import box
from shared_data import needs_data

EARTH = Geod(ellps="WGS84")
DEGREES = CRS(4326)


def test_mapped_units_inside_outside_on_a_boundary_and_without_coordinates():
    found = outcrops(Job(strip("ABC")).geology, [50, 100, -30, np.nan, 50], [50, 50, 140, 0, 50], None, nearest=1)
    assert found.mapped.to_numpy().tolist() == [[0, 0], [1, 0], [1, 1], [4, 0]]
    assert found.distances.to_numpy().tolist() == [[0, 0, 0], [1, 0, 0], [2, 0, 50], [4, 0, 0]]


def test_a_collar_in_a_window_is_in_the_inner_unit_only():
    window = box(40, 40, 60, 60)
    found = outcrops(Job(two(box(0, 0, 100, 100).difference(window), window)).geology, [47], [50], None)
    assert found.distances.to_numpy().tolist() == [[0, 1, 0], [0, 0, 7]]


def test_units_are_rows_of_the_units_table_even_when_some_have_no_outcrop():
    job = Job(strip("BD"), logged=["A", "C"])
    assert job.geology.units.unit[outcrops(job.geology, [150], [50], None).distances.unit].tolist() == ["D", "B"]


@settings(max_examples=20)
@given(st.integers(0, 10**6), st.sampled_from([None, 1, 5]), st.sampled_from([None, 0, 400]), st.sampled_from([1, 700]))
def test_distances_equal_those_measured_to_every_polygon(seed, nearest, radius, count):
    random = np.random.default_rng(seed)
    corners = random.uniform(0, 5000, (60, 1, 2)) + random.normal(0, 1, (60, 6, 2)) * random.uniform(5, 600, (60, 1, 1))
    shapes = shapely.segmentize(shapely.convex_hull(shapely.multipoints(corners)), random.choice([20, 5000], 60))
    units = np.arange(60) % 25
    x, y = random.uniform(-500, 5500, (2, count))
    geology = Job(table(unit=[f"Unit {unit:02}" for unit in units], geometry=shapes)).geology
    found = outcrops(geology, x, y, None, radius, nearest)
    each = shapely.distance(shapely.points(x, y)[:, None], shapes)
    true = np.column_stack([each[:, units == unit].min(axis=1) for unit in range(25)])
    expected = np.sort(true)[:, :nearest].ravel()
    np.testing.assert_allclose(
        found.distances.distance, expected[expected <= (1e9 if radius is None else radius)], atol=0.01
    )
    np.testing.assert_allclose(found.distances.distance, true[found.distances.hole, found.distances.unit], atol=0.01)
    assert found.mapped.to_numpy().tolist() == np.argwhere(true <= 0.01).tolist()


@pytest.mark.parametrize("map_crs", [4326, 3857, 28350, 28354])
@pytest.mark.parametrize("collar_crs", [4326, 28351])
def test_distances_are_ground_metres_whatever_the_two_crs(map_crs, collar_crs):
    convert = Transformer.from_crs(4326, map_crs, always_xy=True).transform
    shapes = shapely.segmentize([box(117, -23, 117.1, -22.9), box(117.1, -23, 117.2, -22.9)], 0.001)
    geology = Job(two(*shapely.transform(shapes, lambda xy: np.column_stack(convert(*xy.T))), crs=map_crs)).geology
    x, y = Transformer.from_crs(4326, collar_crs, always_xy=True).transform([117.05, 117.1], [-22.95, -22.9505])
    found = outcrops(geology, x, y, CRS(collar_crs))
    assert found.distances.distance[1] == pytest.approx(EARTH.inv(117.05, -22.95, 117.1, -22.95)[2], rel=1e-4)
    assert found.mapped.to_numpy().tolist() == [[0, 0], [1, 0], [1, 1]]


def test_a_long_edge_in_degrees_follows_its_parallel():
    geology = Job(two(box(110, -30, 120, -25), box(110, -25, 120, -20), crs=4326)).geology
    found = outcrops(geology, [111.3], [-25.001], DEGREES)
    assert found.distances.distance.tolist() == [0, pytest.approx(110.8, abs=0.2)]


def test_a_map_across_the_date_line():
    geology = Job(two(box(179.8, -17, 180, -16.9), box(-180, -17, -179.8, -16.9), crs=4326)).geology
    distance = outcrops(geology, [179.9], [-16.95], DEGREES).distances.distance[1]
    assert distance == pytest.approx(EARTH.inv(179.9, -16.95, 180, -16.95)[2], rel=1e-4)


@needs_data
def test_a_real_map_in_the_wrong_zone():
    geology = Job(real("mtisa/geology.shp")).geology
    x, y = Transformer.from_crs(geology.crs, 28354, always_xy=True).transform([-317_000], [7_856_000])
    true = geology.polygons.to_crs(28354).dissolve("unit").distance(shapely.Point(x[0], y[0]))
    found = outcrops(geology, x, y, CRS(28354)).distances
    assert found.distance.tolist() == pytest.approx(sorted(true), rel=5e-4)


def test_a_crs_is_asked_for_when_only_one_side_has_it():
    with pytest.raises(InputError, match="collars have no CRS"):
        outcrops(Job(strip("AB", crs=28350)).geology, [1], [1], None)
    with pytest.raises(InputError, match="map has no CRS"):
        outcrops(Job(strip("AB")).geology, [1], [1], DEGREES)
    assert Job(strip("AB"), crs="EPSG:28350").geology.crs == CRS(28350)


def test_a_mine_grid_is_used_as_it_is_and_is_not_mixed_with_others():
    grid = CRS('LOCAL_CS["Mine grid",UNIT["foot",0.3048]]')
    assert Ground(grid, (0, 0, 1, 1)).xy([100], [0], grid).tolist() == [[pytest.approx(30.48), 0]]
    with pytest.raises(InputError, match="cannot be converted"):
        Ground(grid, (0, 0, 1, 1)).xy([117], [-23], DEGREES)


def test_no_map_or_no_usable_collar_gives_empty_tables():
    assert outcrops(Job().geology, [1], [1], DEGREES).distances.empty
    geology = Job(two(box(117, -23, 118, -22), box(118, -23, 119, -22), crs=4326)).geology
    assert outcrops(geology, [117], [123], DEGREES).distances.empty
    assert outcrops(geology, [110], [-23], DEGREES, max_distance=10).distances.empty


def test_a_cancelled_search_can_be_repeated():
    def cancel(done, stage):
        if done > 0.1:
            raise Cancelled

    geology = Job(strip("AB")).geology
    with pytest.raises(Cancelled):
        outcrops(geology, [50], [50], None, progress=Progress(cancel))
    assert outcrops(geology, [50], [50], None).distances.distance.tolist() == [0, 50]


@pytest.mark.parametrize(
    ("crs", "longitude", "latitude"), [(2227, -122, 37.5), (26714, -99, 35), (27700, -2, 53), (27572, 2, 47)]
)
def test_other_datums_need_no_downloaded_grid_in_any_thread(crs, longitude, latitude):
    x, y = transformer(DEGREES, CRS(crs)).transform(longitude, latitude)
    geology = Job(
        two(box(x - 900, y - 900, x + 900, y + 900), box(x + 900, y - 900, x + 2000, y + 900), crs=crs)
    ).geology
    here = outcrops(geology, [longitude], [latitude], DEGREES).distances
    with ThreadPoolExecutor(1) as pool:
        assert pool.submit(outcrops, geology, [longitude], [latitude], DEGREES).result().distances.equals(here)
    assert here.distance.tolist() == [0, pytest.approx(900 * CRS(crs).axis_info[0].unit_conversion_factor, rel=1e-3)]
