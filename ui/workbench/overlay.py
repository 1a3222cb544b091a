"""What is drawn on the map for the current hole: its search radius, candidate outcrops and neighbours."""

import math
from typing import Any

import numpy as np
import shapely
from matplotlib import colormaps
from qgis.core import Qgis, QgsCoordinateReferenceSystem, QgsGeometry, QgsPointXY
from qgis.gui import QgsMapCanvas, QgsMapCanvasItem, QgsRubberBand
from qgis.PyQt import sip
from qgis.PyQt.QtCore import QObject, QRectF, Qt, QTimer
from qgis.PyQt.QtGui import QColor, QPainter

from ...core.language import tr
from .corrections import constraint_of
from .places import Places, as_qgis
from .session import Session

ACCENT = QColor("#0050d0")
MOST_POLYGONS = 400  # the nearest are shaded
MOST_LABELS = 6
DETAIL = 400  # outcrops are drawn to this fraction of the ring's width


def distance_text(metres: float) -> str:
    """Return a distance as a map's label."""
    return tr("{metres:.0f} m").format(metres=metres) if metres < 1000 else tr("{km:.3g} km").format(km=metres / 1000)


class Overlay(QObject):
    """Canvas items that follow the current hole while the map tool is in use."""

    def __init__(self, canvas: QgsMapCanvas, session: Session, places: Places) -> None:
        super().__init__()
        self._canvas, self._session, self._places = canvas, session, places
        self.items: list[Any] = []
        self.ring: QgsRubberBand | None = None
        self.shades: dict[str, QgsRubberBand] = {}  # by unit
        self._ring_label: _Label | None = None
        self._shown = False
        self._timer = QTimer(self, singleShot=True, interval=30, timeout=self._draw)  # the log is drawn first
        session.hole_changed.connect(self._timer.start)
        canvas.destinationCrsChanged.connect(self._timer.start)

    def set_shown(self, shown: bool) -> None:
        """Show or remove everything."""
        self._shown = shown
        self._draw()

    def show_radius(self, metres: float, automatic: bool = False) -> None:
        """Draw the ring at this radius."""
        points = self._places.circle(self._session.hole_id, metres)
        self.ring.setToGeometry(QgsGeometry.fromPolylineXY(points), self._places.crs)
        self.ring.setLineStyle(Qt.PenStyle.DashLine if automatic else Qt.PenStyle.SolidLine)
        text = tr("No limit: drag to set a search radius") if automatic else distance_text(metres)
        self._ring_label.place(self._places.on_canvas(points[0], self._places.crs), text)

    def _draw(self) -> None:
        for item in self.items:
            sip.delete(item)
        self.items, self.shades, self.ring = [], {}, None
        session = self._session
        collar = self._places.collar(session.hole_id) if self._shown and session.hole else None
        if collar is None:
            return
        if session.workflow:
            self._draw_search(collar)
            near = [point for point in map(self._places.collar, session.workflow.neighbours(session.hole_id)) if point]
            links = QgsGeometry.fromMultiPolylineXY([[collar, point] for point in near])
            self._band(Qgis.GeometryType.Line, links, ACCENT, 1)
            self._marks(near, 15, 1)
        self._marks([collar], 21, 3)

    def _draw_search(self, collar: QgsPointXY) -> None:
        session = self._session
        polygons = session.workflow.geology.polygons
        if polygons.empty:
            return
        distances = dict(session.hole["unit_distances"][["unit", "distance"]].sort_values("distance").to_numpy())
        radius, _ = constraint_of(session.settings, session.hole_id, "max_distance")
        furthest = max([*distances.values(), 0])
        reach = max(1.1 * furthest, 100) if radius is None else radius
        self._shade(collar, distances, max(reach, 1))
        self.ring = self._band(Qgis.GeometryType.Line, QgsGeometry(), ACCENT, 2)
        self.ring.setSecondaryStrokeColor(QColor("white"))
        self._ring_label = self._label(ACCENT)
        self.show_radius(reach, radius is None)

    def _shade(self, collar: QgsPointXY, distances: dict[str, float], reach: float) -> None:
        """Shade the candidates' outcrops within the ring, from yellow for the nearest to blue (Fig. 5)."""
        geology = self._session.workflow.geology
        crs = self._places.map_crs
        ring = self._places.converted([collar, *self._places.circle(self._session.hole_id, reach)], crs)
        if not np.isfinite(ring).all():
            return
        centre, disc = shapely.Point(ring[0]), shapely.make_valid(shapely.Polygon(ring[1:]))
        shapes, units = np.asarray(geology.polygons.geometry), geology.polygons.unit
        near = np.flatnonzero(units.isin(list(distances)).to_numpy())
        boxes = shapely.bounds(shapes[near])
        gaps = np.hypot(*np.maximum(np.maximum(boxes[:, :2] - ring[0], ring[0] - boxes[:, 2:]), 0).T)
        near = near[np.argsort(gaps, kind="stable")[:MOST_POLYGONS]]
        clipped = shapely.clip_by_rect(shapes[near], *disc.bounds)
        tolerance = math.sqrt(disc.area) / DETAIL
        clipped = shapely.buffer(shapely.simplify(clipped, tolerance, preserve_topology=False), 0)
        clipped = shapely.intersection(clipped, disc)
        owners = units.iloc[near].to_numpy()
        for rank, (unit, distance) in enumerate(distances.items()):
            parts = shapely.get_parts(clipped[owners == unit])
            outcrop = shapely.multipolygons(parts[shapely.area(parts) > 0])
            if outcrop is None or outcrop.is_empty:
                continue
            colour = QColor.fromRgbF(*colormaps["viridis_r"](min(distance / reach, 1)))
            band = self.shades[unit] = self._band(Qgis.GeometryType.Polygon, as_qgis(outcrop), colour, 1, crs)
            colour.setAlpha(85)
            band.setFillColor(colour)
            if distance > 0 and rank < MOST_LABELS:
                nearest = QgsPointXY(*shapely.shortest_line(outcrop, centre).coords[0])
                self._label(QColor("#303030")).place(self._places.on_canvas(nearest, crs), distance_text(distance))

    def _band(
        self,
        kind: Qgis.GeometryType,
        geometry: QgsGeometry,
        colour: QColor,
        width: int,
        crs: QgsCoordinateReferenceSystem | None = None,
    ) -> QgsRubberBand:
        band = QgsRubberBand(self._canvas, kind)
        band.setStrokeColor(colour)
        band.setWidth(width)
        band.setToGeometry(geometry, crs or self._places.crs)
        self.items.append(band)
        return band

    def _marks(self, points: list[QgsPointXY], size: int, width: int) -> None:
        band = self._band(Qgis.GeometryType.Point, QgsGeometry.fromMultiPointXY(points), ACCENT, width)
        band.setIcon(QgsRubberBand.IconType.ICON_CIRCLE)
        band.setIconSize(size)
        band.setFillColor(QColor("transparent"))

    def _label(self, colour: QColor) -> "_Label":
        self.items.append(_Label(self._canvas, colour))
        return self.items[-1]


class _Label(QgsMapCanvasItem):
    """A few words at a point of the map."""

    def __init__(self, canvas: QgsMapCanvas, colour: QColor) -> None:
        super().__init__(canvas)
        self._metrics, self._colour = canvas.fontMetrics(), colour
        self._point: QgsPointXY | None = None
        self._text = ""
        self.setZValue(10)

    def place(self, point: QgsPointXY | None, text: str) -> None:
        self.prepareGeometryChange()
        self._point, self._text = point, text
        self.setVisible(point is not None)
        self.updatePosition()

    def updatePosition(self) -> None:
        if self._point is not None:
            self.setPos(self.toCanvasCoordinates(self._point))

    def boundingRect(self) -> QRectF:
        width, height = self._metrics.horizontalAdvance(self._text) + 8, self._metrics.height()
        return QRectF(-width / 2, -height / 2, width, height)

    def paint(self, painter: QPainter, *_: Any) -> None:
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor(255, 255, 255, 215))
        painter.drawRoundedRect(self.boundingRect(), 3, 3)
        painter.setPen(self._colour)
        painter.drawText(self.boundingRect(), Qt.AlignmentFlag.AlignCenter, self._text)
