import pandas as pd
import pytest
import shapely
from lithostrat.core.problems import InputError
from lithostrat.core.progress import Cancelled, Progress
from lithostrat.ui import dependencies
from lithostrat.ui.layers import LayerSnapshot
from qgis.core import QgsFeature, QgsGeometry, QgsProject, QgsVectorLayer, QgsVectorLayerJoinInfo
from qgis.PyQt import sip
from qgis.PyQt.QtCore import QDate

pytestmark = pytest.mark.usefixtures("qgis_app")


def layer_of(definition, *rows):
    layer = QgsVectorLayer(definition, "table", "memory")
    for row in rows:
        feature = QgsFeature(layer.fields())
        if layer.isSpatial():
            *row, wkt = row
            feature.setGeometry(QgsGeometry.fromWkt(wkt))
        feature.setAttributes(list(row))
        assert layer.dataProvider().addFeature(feature)
    return layer


@pytest.fixture
def logs():
    return layer_of("None?field=hole:string&field=top:double", ("A", 0.0), ("B", 5.0), ("C", 9.0))


def test_nulls_are_missing_and_large_ids_exact():
    definition = "None?field=id:long&field=top:double&field=rock:string&field=day:date"
    layer = layer_of(definition, (2**60 + 1, 1.5, "sand", QDate(2020, 3, 4)), (None, None, None, None))
    source = LayerSnapshot(layer).read()
    assert source.frame.iloc[0].tolist() == [2**60 + 1, 1.5, "sand", "2020-03-04"]
    assert source.frame.iloc[1].isna().all()
    assert source.crs is None


def test_only_the_named_fields_are_read(logs):
    assert list(LayerSnapshot(logs, fields=["top"]).read().frame) == ["top"]


def test_filter_and_selection(logs):
    logs.setSubsetString("top > 0")
    assert LayerSnapshot(logs).read().frame.hole.to_dict() == {2: "B", 3: "C"}
    with pytest.raises(InputError, match="Nothing is selected"):
        LayerSnapshot(logs, selected_only=True)
    logs.selectByIds([3])
    assert LayerSnapshot(logs, selected_only=True).read().frame.hole.tolist() == ["C"]


def test_unsaved_edits_count_until_the_snapshot_is_made(logs):
    logs.startEditing()
    logs.changeAttributeValue(1, 0, "Z")
    logs.deleteFeature(2)
    snapshot = LayerSnapshot(logs)
    logs.deleteFeature(3)
    sip.delete(logs)
    assert sorted(snapshot.read().frame.hole) == ["C", "Z"]


@pytest.mark.parametrize("cached", [True, False])
def test_joined_fields(logs, cached):
    rocks = QgsProject.instance().addMapLayer(layer_of("None?field=id:string&field=rock:string", ("B", "shale")))
    join = QgsVectorLayerJoinInfo()
    join.setJoinLayer(rocks)
    join.setJoinFieldName("id")
    join.setTargetFieldName("hole")
    join.setPrefix("")
    join.setUsingMemoryCache(cached)
    logs.addJoin(join)
    assert LayerSnapshot(logs, fields=["rock"]).read().frame.rock.astype(object).fillna("").tolist() == [
        "",
        "shale",
        "",
    ]
    QgsProject.instance().clear()


def test_curves_become_polygons_and_no_geometry_stays_none():
    circle = "CurvePolygon (CircularString (0 0, 2 0, 0 0))"
    source = LayerSnapshot(layer_of("CurvePolygon?crs=EPSG:28350&field=n:int", (1, circle), (2, ""))).read()
    assert shapely.area(source.frame.geometry.iloc[0]) == pytest.approx(3.1416, rel=0.01)
    assert pd.isna(source.frame.geometry.iloc[1])
    assert source.crs.to_epsg() == 28350


def test_an_empty_layer_keeps_its_columns():
    assert list(LayerSnapshot(layer_of("Point?field=hole:string")).read().frame) == ["hole", "geometry"]


def test_reading_can_be_cancelled(logs):
    def cancel(*_):
        raise Cancelled

    with pytest.raises(Cancelled):
        LayerSnapshot(logs).read(Progress(cancel))


def test_a_broken_layer_is_named(tmp_path):
    with pytest.raises(InputError, match="lost is unavailable"):
        LayerSnapshot(QgsVectorLayer(str(tmp_path / "gone.shp"), "lost"))


@pytest.mark.parametrize(
    ("platform", "advice"), [("win32", "OSGeo4W"), ("darwin", "macOS"), ("linux", "apt install python3-shapely")]
)
def test_missing_and_old_packages_get_the_platforms_instructions(monkeypatch, tmp_path, platform, advice):
    assert dependencies.missing_packages_message() == ""
    monkeypatch.setattr(dependencies, "OLDEST", {"numpy": (1, 0), "shapely": (99, 0), "absent-package": ()})
    monkeypatch.setattr(dependencies, "sys", type("System", (), {"platform": platform, "prefix": tmp_path}))
    message = dependencies.missing_packages_message()
    assert "shapely 99.0+, absent-package" in message and advice in message and "numpy" not in message
