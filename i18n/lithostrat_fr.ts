<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fr" sourcelanguage="en_GB">
  <context>
    <name>Lithostrat</name>
    <message>
      <location filename="../core/atomic.py" />
      <source>{path} is read-only, or is not a file. Choose another name.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/atomic.py" />
      <source>Cannot write {path}: {cause}. Check that the disk has room and that no program has the file locked.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/demo/survey.py" />
      <source>The demo can have from 1 to {most} holes, not {count}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/figures/corridor.py" />
      <source>The section line has no length. Draw it between two different points.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/figures/corridor.py" />
      <source>These collars have no elevation, so the holes are drawn by depth.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/figures/corridor.py" />
      <source>Left out for want of an elevation: {count}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/figures/corridor.py" />
      <source>These are the nearest of {count} holes.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/figures/files.py" />
      <source>Cannot save {path}: end its name with .png, .svg or .pdf.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/figures/files.py" />
      <source>The results have no hole called {hole}. Their holes include {examples}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/figures/graph.py" />
      <source>Arrows point from the upper unit to the lower.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/figures/graph.py" />
      <source>No contacts are known.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/figures/graph.py" />
      <source>Only the {shown} most relevant of {count} units fit.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/figures/graph.py" />
      <source>depositional</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/figures/graph.py" />
      <source>faulted</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/figures/graph.py" />
      <source>intrusive</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/figures/graph.py" />
      <source>Contact graph</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/figures/graph.py" />
      <source>Top of the log</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/figures/graph.py" />
      <source>How probable each contact is.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/figures/graph.py" />
      <source>Unlikely ones left out: {count}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/figures/graph.py" />
      <source>{hole}: contacts</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/figures/log.py" />
      <source>{depth:.1f} m</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/figures/log.py" />
      <source>Read as {rock}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/figures/log.py" />
      <source>Pinned: {unit}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/figures/log.py" />
      <source>Logged: {unit}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/figures/log.py" />
      <source>Top of {unit}: {depth:.1f} m, probably from {low:.1f} to {high:.1f} m</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/figures/log.py" />
      <source>Depth (m)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/figures/log.py" />
      <source>Rocks</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/figures/log.py" />
      <source>P(unit)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/figures/log.py" />
      <source>Most probable</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/figures/log.py" />
      <source>Pinned</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/figures/log.py" />
      <source>Logged</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/figures/log.py" />
      <source>Confidence {confidence}; this order of units {probability}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/figures/log.py" />
      <source>Mapped at the collar: {unit}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/figures/log.py" />
      <source>fault</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/figures/log.py" />
      <source>no evidence</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/figures/log.py" />
      <source>not used</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/figures/orders.py" />
      <source>{hole}: the best orders of units</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/figures/orders.py" />
      <source>{hole}: ranking of the orders</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/figures/orders.py" />
      <source>Before correlation</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/figures/orders.py" />
      <source>After correlation</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/figures/orders.py" />
      <source>Score</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/figures/orders.py" />
      <source>Probability</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/figures/orders.py" />
      <source>Units, from the top down</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/figures/orders.py" />
      <source>The best {shown} of {count:,.0f} orders.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/figures/overview.py" />
      <source>Map</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/figures/overview.py" />
      <source>The holes have no collar positions.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/figures/overview.py" />
      <source>km</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/figures/overview.py" />
      <source>m</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/figures/overview.py" />
      <source>Confidence 90%+</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/figures/overview.py" />
      <source>70 to 90%</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/figures/overview.py" />
      <source>Below 70%</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/figures/overview.py" />
      <source>Unsolved</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/figures/overview.py" />
      <source>East of the centre ({unit})</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/figures/overview.py" />
      <source>North of the centre ({unit})</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/figures/panel.py" />
      <source>+{count} more</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/figures/report.py" />
      <source>Settings</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/figures/report.py" />
      <source>Problems</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/figures/report.py" />
      <source>Lithostrat report</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/figures/report.py" />
      <source>Lithostrat report, page {page} of {count}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/figures/report.py" />
      <source>Stratigraphic interpretation of drillholes</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/figures/report.py" />
      <source>Validation against logged holes that were held back</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/figures/section.py" />
      <source>Section</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/figures/section.py" />
      <source>No hole is within {width:,.0f} m of the line.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/figures/section.py" />
      <source>Narrow or dashed is doubtful. Bars are 10 to 90% ranges of contacts.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/figures/section.py" />
      <source>Section: {count} holes within {width:,.0f} m</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/figures/section.py" />
      <source>Elevation (m)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/figures/section.py" />
      <source>Distance along the line (m)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/figures/section.py" />
      <source>Vertical ×{factor:.1f}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/figures/summary.py" />
      <source>Method</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/figures/summary.py" />
      <source>Holes solved</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/figures/summary.py" />
      <source>{part:,} of {whole:,}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/figures/summary.py" />
      <source>Metres interpreted</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/figures/summary.py" />
      <source>Coordinates</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/figures/summary.py" />
      <source>local metres</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/figures/summary.py" />
      <source>Mean confidence</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/figures/summary.py" />
      <source>Main units</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/figures/summary.py" />
      <source>Least sure holes</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/figures/summary.py" />
      <source>Holes</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/figures/summary.py" />
      <source>Metres right</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/figures/summary.py" />
      <source>Mean recall of units</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/figures/summary.py" />
      <source>Holes with the right order</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/figures/summary.py" />
      <source>Median error of contacts</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/figures/summary.py" />
      <source>unknown</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/figures/summary.py" />
      <source>Calibration error</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/figures/summary.py" />
      <source>Logs that disagree most</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/figures/summary.py" />
      <source>automatic</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/figures/summary.py" />
      <source>no limit</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/figures/summary.py" />
      <source>on</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/figures/summary.py" />
      <source>off</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/figures/summary.py" />
      <source>Columns</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/figures/summary.py" />
      <source>Rock codes</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/figures/summary.py" />
      <source>Synonyms</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/figures/summary.py" />
      <source>Ignored terms</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/figures/summary.py" />
      <source>Cover terms</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/figures/summary.py" />
      <source>Other names of units</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/figures/summary.py" />
      <source>Pinned intervals</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/figures/summary.py" />
      <source>Edits to the contact graph</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/figures/summary.py" />
      <source>Edits to units</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/figures/summary.py" />
      <source>Groups of holes with their own settings</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/figures/summary.py" />
      <source>Error</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/figures/summary.py" />
      <source>Warning</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/figures/summary.py" />
      <source>Note</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/figures/summary.py" />
      <source>row {row:.0f}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/figures/summary.py" />
      <source>The GeoPackage lists {count:,} more.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/figures/summary.py" />
      <source>None</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/figures/validation.py" />
      <source>Points below the line are overconfident. Larger points stand for more metres.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/figures/validation.py" />
      <source>Can the probabilities be trusted?</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/figures/validation.py" />
      <source>Probability claimed (%)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/figures/validation.py" />
      <source>Metres right (%)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/figures/validation.py" />
      <source>(unsolved)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/figures/validation.py" />
      <source>Per cent of each logged unit (rows) that was interpreted as each unit (columns).</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/figures/validation.py" />
      <source>The {shown} thickest of {count} units.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/figures/validation.py" />
      <source>Which units are confused?</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/figures/why.py" />
      <source>Why this unit?</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/figures/why.py" />
      <source>Nothing was weighed here: only one unit is possible, or the method is paper.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/figures/why.py" />
      <source>The next best unit here is {unit}. Each bar points to the unit that it favours.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/figures/why.py" />
      <source>Why {unit}?</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/figures/why.py" />
      <source>Log-odds: 2.3 is ten to one</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/geomap/graph.py" />
      <source>map</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/geomap/graph.py" />
      <source>edit</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/geomap/outcrops.py" />
      <source>The collars have no CRS, but the map has.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/geomap/outcrops.py" />
      <source>The map has no CRS, but the collars have.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/geomap/outcrops.py" />
      <source>Give the CRS, such as EPSG:28350.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/geomap/outcrops.py" />
      <source>The map has coordinates that are not possible in {crs}. Check its CRS.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/geomap/superposition.py" />
      <source>their ages</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/geomap/superposition.py" />
      <source>Relations</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/geomap/superposition.py" />
      <source>{upper} is taken to lie above {lower}, by {trusted}. By {other} it lies below.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/ground.py" />
      <source>Coordinates near {x:.0f}, {y:.0f} are not possible in {crs}. Check the CRS of the inputs.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/ground.py" />
      <source>Coordinates in {source} cannot be converted to {target}. Give the inputs one CRS.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/inputs/cells.py" />
      <source>Row {row} of the column {column} has more than the limit of {limit:,} characters. Shorten it.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/inputs/collars.py" />
      <source>The elevation {z:g} is taken as unknown.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/inputs/collars.py" />
      <source>The total depth {depth:g} is taken as unknown.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/inputs/collars.py" />
      <source>The collar has no position, so the map and other holes do not inform it.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/inputs/collars.py" />
      <source>More than one collar has this id. They agree, and are one hole.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/inputs/collars.py" />
      <source>More than one collar has this id, and what they disagree on is taken as unknown. Remove one.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/inputs/columns.py" />
      <source>rows</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/inputs/columns.py" />
      <source>{source} has no column for “{label}”. Name one as {key}. Its columns are: {columns}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/inputs/columns.py" />
      <source>{source} has no column called {name!r}, which {key} names. Its columns are: {columns}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/inputs/columns.py" />
      <source>There is no column setting called {key!r}. There are: {known}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/inputs/columns.py" />
      <source>In {source}, both {first!r} and {other!r} could be “{label}”. Name one as {key}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/inputs/coordinates.py" />
      <source>The CRS {crs!r:.80} is not known. Give a code such as EPSG:28350.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/inputs/coordinates.py" />
      <source>The CRS {crs} is not one for maps. Give a code such as EPSG:28350.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/inputs/coordinates.py" />
      <source>{source} has no points, and no x and y. Name their columns as collars.x and collars.y.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/inputs/coordinates.py" />
      <source>The coordinates in {source}, such as {x:.8g}, {y:.8g}, look like degrees. Give their CRS, such as EPSG:4326, or give it as “local” if they are metres.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/inputs/coordinates.py" />
      <source>The coordinates are not on the Earth.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/inputs/coordinates.py" />
      <source>The coordinates in {source}, such as {x:.8g}, {y:.8g}, are not a longitude and a latitude, as {crs} needs. Check the CRS, and that x and y are not swapped.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/inputs/files.py" />
      <source>There are no logs to interpret. Give a lithology table.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/inputs/files.py" />
      <source>There is no input called {name!r}. There are: {known}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/inputs/files.py" />
      <source>Give one {table} table, not {count}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/inputs/files.py" />
      <source>The {table} input must be a path or a data frame, not {kind}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/inputs/files.py" />
      <source>{source} needs a Python package that is not installed ({cause}). Save it as CSV or GeoPackage.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/inputs/files.py" />
      <source>{source} is damaged, or is not a table or a layer: {cause}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/inputs/files.py" />
      <source>Cannot read {path}: {cause}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/inputs/files.py" />
      <source>There is no file {path!r}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/inputs/files.py" />
      <source>bytes</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/inputs/files.py" />
      <source>{source} is empty.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/inputs/files.py" />
      <source>{source} holds {parts}. Say which to read, as in {example}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/inputs/geology.py" />
      <source>The table has no rows.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/inputs/geology.py" />
      <source>Logged units</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/inputs/geology.py" />
      <source>Faults are used only with a geological map.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/inputs/geology_fields.py" />
      <source>List of rocks</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/inputs/geology_fields.py" />
      <source>Description</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/inputs/geology_fields.py" />
      <source>Class of rock</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/inputs/geology_fields.py" />
      <source>Youngest age</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/inputs/geology_fields.py" />
      <source>Oldest age</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/inputs/geology_fields.py" />
      <source>Age, or range of ages</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/inputs/geology_fields.py" />
      <source>Youngest period</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/inputs/geology_fields.py" />
      <source>Oldest period</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/inputs/geology_fields.py" />
      <source>Period</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/inputs/geology_fields.py" />
      <source>Least thickness</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/inputs/geology_fields.py" />
      <source>Greatest thickness</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/inputs/geology_fields.py" />
      <source>Thickness, or range</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/inputs/geology_fields.py" />
      <source>Parent unit</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/inputs/geology_fields.py" />
      <source>Group</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/inputs/geology_fields.py" />
      <source>Intrusive (yes or no)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/inputs/geology_fields.py" />
      <source>Colour</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/inputs/geology_fields.py" />
      <source>Unit</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/inputs/geology_fields.py" />
      <source>Kind of line</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/inputs/geology_fields.py" />
      <source>Superseded name</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/inputs/geology_fields.py" />
      <source>Replacement name</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/inputs/geology_fields.py" />
      <source>Comments</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/inputs/geology_fields.py" />
      <source>Upper unit</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/inputs/geology_fields.py" />
      <source>Lower unit</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/inputs/geology_fields.py" />
      <source>Relation</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/inputs/geology_fields.py" />
      <source>Kind of contact</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/inputs/graphs.py" />
      <source>{source} has no graph in it. Save it from yEd as GML.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/inputs/graphs.py" />
      <source>{source}, line {line}: the edge joins a node that is not in the file.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/inputs/graphs.py" />
      <source>relations</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/inputs/graphs.py" />
      <source>{source} is cut short or is not GML, at line {line}. Save it from yEd as GML.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/inputs/hole_fields.py" />
      <source>Hole id</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/inputs/hole_fields.py" />
      <source>Depth from</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/inputs/hole_fields.py" />
      <source>Depth to</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/inputs/hole_fields.py" />
      <source>Thickness, where there is no depth to</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/inputs/hole_fields.py" />
      <source>Easting</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/inputs/hole_fields.py" />
      <source>Northing</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/inputs/hole_fields.py" />
      <source>Longitude</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/inputs/hole_fields.py" />
      <source>Latitude</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/inputs/hole_fields.py" />
      <source>Elevation</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/inputs/hole_fields.py" />
      <source>Total depth</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/inputs/hole_fields.py" />
      <source>Azimuth</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/inputs/hole_fields.py" />
      <source>Dip</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/inputs/hole_fields.py" />
      <source>Rock</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/inputs/hole_fields.py" />
      <source>Lesser rock</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/inputs/hole_fields.py" />
      <source>dh2loop's match score</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/inputs/hole_fields.py" />
      <source>Depth</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/inputs/hole_fields.py" />
      <source>Distance</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/inputs/hole_table.py" />
      <source>Row {row}: {cause}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/inputs/hole_table.py" />
      <source>{source} has no usable rows. {cause}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/inputs/holes.py" />
      <source>No hole is in both {logs}, with ids such as {log_id!r}, and {collars}, with ids such as {collar_id!r}. Check the tables, or name their columns as lithology.hole_id and collars.hole_id.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/inputs/holes.py" />
      <source>holes</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/inputs/holes.py" />
      <source>{column} is converted from feet to metres.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/inputs/holes.py" />
      <source>{column} is read as metres, although other columns are feet. If it is feet, end its header in _ft.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/inputs/holes.py" />
      <source>The holes have no positions. {cause}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/inputs/holes.py" />
      <source>The hole has a log and no collar, so it has no position.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/inputs/holes.py" />
      <source>The collar has no log.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/inputs/holes.py" />
      <source>The log reaches {base:g} m, below the collar's total depth of {total:g} m. It is kept.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/inputs/holes.py" />
      <source>The row needs a unit and a distance, and is left out.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/inputs/ids.py" />
      <source>The id {written!r} is taken to be the hole {meant!r}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/inputs/ids.py" />
      <source>No collar or log has the id {written!r}, so its rows are left out.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/inputs/ids.py" />
      <source>The row has no hole id, and is left out.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/inputs/intervals.py" />
      <source>The row has no top depth, and is left out.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/inputs/intervals.py" />
      <source>The row has a negative depth, and is left out. Depths run down from the collar.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/inputs/intervals.py" />
      <source>The row is deeper than {limit:,} m, and is left out.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/inputs/intervals.py" />
      <source>The row's base is above its top, so it is left out.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/inputs/intervals.py" />
      <source>The row has no thickness, and is left out.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/inputs/intervals.py" />
      <source>The row overlaps the next by under 1 cm, and now ends at its top.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/inputs/intervals.py" />
      <source>The row overlaps another. The shorter of them is used where they overlap.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/inputs/intervals.py" />
      <source>In {source}, {column} could be tops or bases. Call it “top” if it is tops, or else add the tops.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/inputs/intervals.py" />
      <source>The row has no base, so it ends at the next top or at the end of the hole.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/inputs/intervals.py" />
      <source>There is no column of bases, so {column} is taken as tops, and each row ends at the next.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/inputs/intervals.py" />
      <source>The last row of the hole has no base, and is left out. Give it one, or give the collar a total depth.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/inputs/limits.py" />
      <source>{source} has {count:,} {things}, and the limit is {limit:,}. Use a part of it.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/inputs/lists.py" />
      <source>The colour of {unit!r} is {text!r}. Write it as #rrggbb, or as a name such as red.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/inputs/lists.py" />
      <source>Row {row} of {source} gives {key!r} a second meaning. Remove one.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/inputs/lists.py" />
      <source>{source} needs two columns.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/inputs/logs.py" />
      <source>The interval is listed more than once. Its rows are read together.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/inputs/logs.py" />
      <source>The row has no unit, and is left out.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/inputs/logs.py" />
      <source>The interval is listed with different units, so none is used.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/inputs/logs.py" />
      <source>A rock in {text!r} scores under {score:g}, and is not evidence.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/inputs/numbers.py" />
      <source>In row {row} of {source}, the comma in {text} could mark decimals or thousands. Save the table with decimal points and no thousands separators.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/inputs/numbers.py" />
      <source>{column} is {text!r:.40}, which is not a number, and is taken as blank.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/inputs/parfile.py" />
      <source>The key {key} is ignored.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/inputs/parfile.py" />
      <source>There is no file {path!r}, from the working directory or from the folder of {source}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/inputs/parfile.py" />
      <source>{source} has no distances, so all its units are candidates, and none is the nearest.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/inputs/parfile.py" />
      <source>{source} is not a valid Parfile: {cause}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/inputs/parfile.py" />
      <source>{source} must give {key}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/inputs/parfile.py" />
      <source>{key} must contain {mark}, since there are several holes.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/inputs/parfile.py" />
      <source>{source} has no column {name!r}, which is entry {place} of {key}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/inputs/polygons.py" />
      <source>The coordinates in {source} are not degrees, as {crs} needs. Give their true CRS.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/inputs/polygons.py" />
      <source>{source} has no CRS, and seems to be in degrees, which {crs} is not. Save it with its own CRS.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/inputs/polygons.py" />
      <source>polygons</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/inputs/polygons.py" />
      <source>{source} has no polygons with a unit name. Choose the map's polygons, and their unit column.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/inputs/polygons.py" />
      <source>The shape is empty or no polygon, and was left out.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/inputs/polygons.py" />
      <source>The polygon is invalid, and was repaired in memory.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/inputs/polygons.py" />
      <source>Polygons whose heights were ignored: {count}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/inputs/polygons.py" />
      <source>Polygons that were read in parts: {count}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/inputs/polygons.py" />
      <source>lines</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/inputs/polygons.py" />
      <source>Lines that are not faults, and were left out: {count} ({kinds}).</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/inputs/polygons.py" />
      <source>The fault has no line, and was left out.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/inputs/polygons.py" />
      <source>{source} has no geometry. Choose a layer, shapefile, GeoPackage or GeoJSON file.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/inputs/scope.py" />
      <source>Only the part that bears on the area was used. To add a unit, list it in a table of your own.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/inputs/scope.py" />
      <source>The job</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/inputs/scope.py" />
      <source>units</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/inputs/scope.py" />
      <source>Units known only from relations, which may lie below: {units}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/inputs/scope.py" />
      <source>Units that no relation ties to the area, and that were left out: {units}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/inputs/settings_file.py" />
      <source>The pin in the hole {hole!r} must have its base below its top.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/inputs/settings_file.py" />
      <source>This is not valid TOML: {cause}. Put text in quotation marks, and write paths with /.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/inputs/settings_file.py" />
      <source>These settings were saved by a newer Lithostrat. Update it to open them.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/inputs/settings_file.py" />
      <source>The key {key!r:.80} does not belong here. The nearest that does is {nearest}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/inputs/settings_file.py" />
      <source>In the settings, {name} must be {expected}, not {value!r:.80}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/inputs/settings_file.py" />
      <source>a table</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/inputs/settings_file.py" />
      <source>a list</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/inputs/settings_file.py" />
      <source>text</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/inputs/settings_file.py" />
      <source>a whole number</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/inputs/settings_file.py" />
      <source>a single value</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/inputs/settings_file.py" />
      <source>from {low} to {high}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/inputs/settings_file.py" />
      <source>one of {choices}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/inputs/sheets.py" />
      <source>columns</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/inputs/sheets.py" />
      <source>rows or more</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/inputs/sheets.py" />
      <source>{source} is not text in one known encoding. Save it as UTF-8.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/inputs/sheets.py" />
      <source>Row {row} of {source} has more cells than the header. Put quotation marks around text that has commas, or give every column a header.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/inputs/sheets.py" />
      <source>Row {row} of {source} opens a quotation mark and does not close it. Close it or remove it.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/inputs/spellings.py" />
      <source>{name} was read as {unit}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/inputs/spellings.py" />
      <source>{name} is a superseded name, and was matched with {unit}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/inputs/spellings.py" />
      <source>What the tables say about each part of {unit} was taken for the whole.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/inputs/spellings.py" />
      <source>{unit} is in no other input.{hint}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/inputs/spellings.py" />
      <source>If it is {unit}, tie the two names.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/inputs/succession.py" />
      <source>{source} ({upper} on {lower})</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/inputs/succession.py" />
      <source>The relation lacks a unit, and gives no contact.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/inputs/succession.py" />
      <source>{upper} and {lower} are one unit, so their relation was left out.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/inputs/succession.py" />
      <source>The relation {relation!r} of {upper} and {lower} gives no contact.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/inputs/surveys.py" />
      <source>The station is left out: it needs a depth, an azimuth up to 360 and a dip from -90 to 90.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/inputs/surveys.py" />
      <source>Another station at this depth points further down or has a lower azimuth, and is used instead.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/inputs/surveys.py" />
      <source>The hole is drilled upward.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/inputs/surveys.py" />
      <source>Inclinations are read as angles from the vertical. Set dip_convention if they are dips.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/inputs/surveys.py" />
      <source>Positive dips are read as downward. The setting dip_convention changes this.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/inputs/surveys.py" />
      <source>Negative dips are read as downward. The setting dip_convention changes this.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/inputs/unit_table.py" />
      <source>The row has no unit name, and was left out.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/inputs/unit_table.py" />
      <source>different unit names</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/inputs/unit_table.py" />
      <source>{unit} has {count} descriptions, and is taken as one unit. To keep them apart, use a code column.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/inputs/unit_table.py" />
      <source>A row of totals was left out.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/inputs/unit_table.py" />
      <source>The comma in {text} was taken to mark thousands.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/inputs/units.py" />
      <source>{text!r} is not an age, and is taken as blank.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/inputs/units.py" />
      <source>{text!r} is not a thickness, and is taken as blank.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/problems.py" />
      <source>{count} more like this: {message}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/problems.py" />
      <source>Rows {rows}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/results/geopackage.py" />
      <source>Writing the GeoPackage</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/results/geopackage.py" />
      <source>{path} is not a Lithostrat export.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/results/geopackage.py" />
      <source>Cannot read {path} as a Lithostrat export: {cause}. Export it again.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/results/modelling.py" />
      <source>There is no export for {program}. There are: {programs}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/results/modelling.py" />
      <source>The least probability must be from 0 to 1, not {value}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/results/modelling.py" />
      <source>The holes have no coordinates, so they cannot be modelled. Give a table of collars.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/results/modelling.py" />
      <source>Local metres, as in the collar table</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/results/modelling.py" />
      <source>The collars' own grid, in metres</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/results/modelling.py" />
      <source>The hole has no coordinates.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/results/modelling.py" />
      <source>The hole has no log and no total depth.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/results/modelling.py" />
      <source>The elevation is unknown, and is left blank.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/results/modelling.py" />
      <source>No hole passes from one unit to another, so there are no contacts to export.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/results/modelling.py" />
      <source>No contact can be exported. {reason}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/results/overwrite.py" />
      <source>The name of a GeoPackage must end in .gpkg, and {path} does not.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/results/overwrite.py" />
      <source>Cannot open {path}. Check its name and permissions.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/results/overwrite.py" />
      <source>Another program has {path} locked. Close it there.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/results/overwrite.py" />
      <source>{path} exists and is not a Lithostrat export, so it was left alone. Choose another name.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/results/overwrite.py" />
      <source>The table {table} in {path} has been edited, so it was left alone. Choose another name.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/results/schema.py" />
      <source>Holes, each with its best order of units</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/results/schema.py" />
      <source>Units of the best interpretation</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/results/schema.py" />
      <source>Contacts of the best interpretation</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/results/schema.py" />
      <source>Probability of each unit by depth</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/results/schema.py" />
      <source>Ranked orders of units</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/results/schema.py" />
      <source>Contact graph of each hole</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/results/schema.py" />
      <source>Logs as they were understood</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/results/schema.py" />
      <source>Logged and pinned units</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/results/schema.py" />
      <source>Downhole surveys</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/results/schema.py" />
      <source>Distances from collars to outcrops</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/results/schema.py" />
      <source>Units</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/results/schema.py" />
      <source>Rock terms</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/results/schema.py" />
      <source>Hole</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/results/schema.py" />
      <source>Status</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/results/schema.py" />
      <source>Mapped unit</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/results/schema.py" />
      <source>Top unit</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/results/schema.py" />
      <source>Order of units</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/results/schema.py" />
      <source>Confidence</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/results/schema.py" />
      <source>Number of solutions</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/results/schema.py" />
      <source>Number of orders</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/results/schema.py" />
      <source>Failed at (m)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/results/schema.py" />
      <source>Priority for logging</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/results/schema.py" />
      <source>Total depth (m)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/results/schema.py" />
      <source>Row in the collar table</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/results/schema.py" />
      <source>From (m)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/results/schema.py" />
      <source>To (m)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/results/schema.py" />
      <source>Depth at 10% (m)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/results/schema.py" />
      <source>Depth at 90% (m)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/results/schema.py" />
      <source>Rank</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/results/schema.py" />
      <source>Score after correlation</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/results/schema.py" />
      <source>Depths (m)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/results/schema.py" />
      <source>Weight</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/results/schema.py" />
      <source>As logged</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/results/schema.py" />
      <source>Main rock</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/results/schema.py" />
      <source>Kind</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/results/schema.py" />
      <source>Origin</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/results/schema.py" />
      <source>Azimuth (°)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/results/schema.py" />
      <source>Dip (°, down is negative)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/results/schema.py" />
      <source>Distance (m)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/results/schema.py" />
      <source>Source</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/results/schema.py" />
      <source>Length (m)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/results/schema.py" />
      <source>Youngest age (Ma)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/results/schema.py" />
      <source>Oldest age (Ma)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/results/schema.py" />
      <source>Least thickness (m)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/results/schema.py" />
      <source>Greatest thickness (m)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/results/schema.py" />
      <source>Parent group</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/results/schema.py" />
      <source>Intrusive</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/results/schema.py" />
      <source>Term</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/results/schema.py" />
      <source>Metres</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/results/schema.py" />
      <source>Understood</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/results/schema.py" />
      <source>Suggestion</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/results/schema.py" />
      <source>Severity</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/results/schema.py" />
      <source>Row</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/results/schema.py" />
      <source>Message</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/results/schema.py" />
      <source>Name</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/results/schema.py" />
      <source>Value</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/results/schema.py" />
      <source>Other unit</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/results/schema.py" />
      <source>Mapped at the collar</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/results/schema.py" />
      <source>Other rocks</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/results/schema.py" />
      <source>Recall</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/results/schema.py" />
      <source>Logged unit</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/results/schema.py" />
      <source>Claimed probability</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/results/schema.py" />
      <source>Share right</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/results/schema.py" />
      <source>Disagreement</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/results/schema.py" />
      <source>Logged order</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/results/schema.py" />
      <source>Interpreted order</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/results/styles.py" />
      <source>No unit</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/results/surfaces.py" />
      <source>Its probability is below the threshold.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/results/surfaces.py" />
      <source>The hole has no coordinates or no elevation.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/results/surfaces.py" />
      <source>The unit above it is unknown.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/results/surfaces.py" />
      <source>It is at a logged fault, or repeats a unit.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/results/surfaces.py" />
      <source>It is an intrusive contact.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/results/surfaces.py" />
      <source>The unit above it is the older, as at a thrust or in overturned beds.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/results/tables.py" />
      <source>This hole has no log.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/rocks/logs.py" />
      <source>The row says 'as above', but no rock is logged above it. It is taken as no evidence.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/rocks/logs.py" />
      <source>Rock terms not in the vocabulary: {count}, in {metres:,.0f} m of log, such as {terms}. Each is taken as a rock of its own. A code table can say what they mean.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/settings.py" />
      <source>Constraints</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/settings.py" />
      <source>The paper method</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/settings.py" />
      <source>Reading the inputs</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/settings.py" />
      <source>true or false</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/settings.py" />
      <source>a whole number from {low} to {high}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/settings.py" />
      <source>The setting {name} must be {expected}, not {value!r}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/settings.py" />
      <source>weighted weighs all the evidence and solves every hole. paper reproduces litho2strat.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/settings.py" />
      <source>Search radius</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/settings.py" />
      <source>Leave out units whose nearest outcrop is further than this from the collar, in metres (Eq. 5).</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/settings.py" />
      <source>Nearest units per rock</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/settings.py" />
      <source>For each rock, keep only this many of the units that have it, nearest outcrop first.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/settings.py" />
      <source>Known contacts only</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/settings.py" />
      <source>On: every contact must be in the contact graph (Eq. 6). Off: the graph is ignored. Automatic: the weighted method prefers known contacts, and allows others.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/settings.py" />
      <source>Start in the mapped unit</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/settings.py" />
      <source>On: a log that starts at the surface starts in the unit mapped at its collar (Eq. 7). Off: that unit is not favoured. Automatic: the weighted method prefers it.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/settings.py" />
      <source>Occurrences of a unit</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/settings.py" />
      <source>How many times a unit may appear in one hole (Eq. 8). Raise it where faults or folds repeat units.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/settings.py" />
      <source>Contacts within one rock</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/settings.py" />
      <source>How many contacts may fall inside an unbroken run of one rock (Eq. 9).</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/settings.py" />
      <source>Units skipped at a contact</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/settings.py" />
      <source>How many units of the contact graph one contact may jump over (Eq. 10).</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/settings.py" />
      <source>Correlation</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/settings.py" />
      <source>How other holes count when orders are ranked (Eq. 13): equally, by inverse distance, or not at all.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/settings.py" />
      <source>Score power</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/settings.py" />
      <source>An order's score is divided by its number of contacts to this power (Eq. 3). Below 1, longer orders are favoured.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/settings.py" />
      <source>Read rocks with the vocabulary</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/settings.py" />
      <source>Off: a log's rock must be spelled as in the unit's list of rocks, as in litho2strat.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/settings.py" />
      <source>Group rows of one rock</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/settings.py" />
      <source>Merge each run of one rock, then cut it into one equal row more than the contacts allowed in it.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/settings.py" />
      <source>Cover share</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/settings.py" />
      <source>Cover reaches down to the deepest cover row above which at least this share of the log is cover.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/settings.py" />
      <source>CRS of inputs that have none</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/settings.py" />
      <source>For example EPSG:28350. Without it, such coordinates are taken as local metres.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/settings.py" />
      <source>Depth unit</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/settings.py" />
      <source>The unit of depths in the inputs. auto is metres, unless a header says feet. Results are in metres.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/settings.py" />
      <source>Downward dips are</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/settings.py" />
      <source>The sign of a dip that points down. auto takes the sign of most dips.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/settings.py" />
      <source>Lowest match score</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/settings.py" />
      <source>Where a log gives dh2loop's match scores, rocks that score less than this are not evidence.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/settings.py" />
      <source>There is no setting called {name}. The nearest is {nearest}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/solver/assembly.py" />
      <source>An edit was not used, because the inputs have no unit called {unit}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/solver/assembly.py" />
      <source>Edits</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/solver/assembly.py" />
      <source>logged holes</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/solver/explanation.py" />
      <source>Words</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/solver/explanation.py" />
      <source>Neighbours</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/solver/explanation.py" />
      <source>Thickness</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/solver/explanation.py" />
      <source>Contacts</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/solver/explanation.py" />
      <source>Logged faults</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/solver/explanation.py" />
      <source>Logged or pinned</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/solver/knowledge.py" />
      <source>A pin was not used: its hole is not in the inputs, or it has no unit or no thickness.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/solver/knowledge.py" />
      <source>Pins</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/solver/methods.py" />
      <source>Comparing the holes</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/solver/methods.py" />
      <source>Solving the holes</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/solver/methods.py" />
      <source>“{text}” was skipped: it is blank, ignored, or in no candidate unit. It takes the unit above it.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/solver/methods.py" />
      <source>Logs</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/solver/paper.py" />
      <source>No candidate unit has any of the rocks in this log.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/solver/paper.py" />
      <source>At {depth:g} m, no unit with {rock} may follow {units}. Allow a jump, a repeat or a contact within a rock, or add a relation.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/solver/paper.py" />
      <source>The top unit, {units}, has no {rock} at {depth:g} m. Turn off use_top_unit, or add the rock.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/solver/paper.py" />
      <source>Too many orders of units to rank, so only the probabilities by depth are given.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/solver/paper.py" />
      <source>Too many possibilities to count.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/solver/paper.py" />
      <source>Lower max_distance, nearest_units or max_occurrences, or use the weighted method.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/solver/weighted.py" />
      <source>The constraints rule out every interpretation. Loosen one, or remove a pin.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/workflow.py" />
      <source>Making the tables</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/workflow.py" />
      <source>There is no source of units. Give a geology map, a table of units, or logged holes.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/workflow.py" />
      <source>Reading the drillholes</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/workflow.py" />
      <source>Reading the rocks</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/workflow.py" />
      <source>Reading the geology</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/workflow.py" />
      <source>The inputs name no units. Check that the right columns were chosen.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/workflow.py" />
      <source>Finding contacts on the map</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/workflow.py" />
      <source>Measuring distances to outcrops</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/workflow.py" />
      <source>Validation needs at least 2 folds.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/workflow.py" />
      <source>Validating, fold {fold} of {folds}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/workflow.py" />
      <source>Validation needs holes that have both a rock log and logged units.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/workflow.py" />
      <source>Run the interpretation first.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../plugin.py" />
      <source>Interpret drillholes</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../plugin.py" />
      <source>Load demo</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../plugin.py" />
      <source>Loading Lithostrat</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/api.py" />
      <source>A run needs logs: give the lithology table.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/cli.py" />
      <source>{cause}. See {command} --help.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/cli.py" />
      <source>There is not enough memory. Run a smaller area at a time.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/cli.py" />
      <source>Cancelled.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/cli.py" />
      <source>Probable stratigraphic units down drillholes.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/cli.py" />
      <source>Make a synthetic survey and interpret it.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/cli.py" />
      <source>how many holes</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/cli.py" />
      <source>another seed gives another survey</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/cli.py" />
      <source>Interpret drillholes and write a GeoPackage.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/cli.py" />
      <source>also write the contact graph, for yEd</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/cli.py" />
      <source>Leave the logged holes out in folds, and score the interpretation of them.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/cli.py" />
      <source>a folder for the tables and plots</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/cli.py" />
      <source>as many as holes leaves each out in turn</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/cli.py" />
      <source>Draw holes from a GeoPackage of results.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/cli.py" />
      <source>all holes, if none is named</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/cli.py" />
      <source>write one PDF report in place of images</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/cli.py" />
      <source>Write a GeoPackage of results as tables for a modelling program.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/cli.py" />
      <source>leave out what is less sure</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/cli.py" />
      <source>inputs and settings</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/cli.py" />
      <source>a litho2strat Parfile; it selects the paper method</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/cli.py" />
      <source>hole ids and positions</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/cli.py" />
      <source>the rock logs</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/cli.py" />
      <source>dips and azimuths down the holes</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/cli.py" />
      <source>stratigraphy that is already logged</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/cli.py" />
      <source>the map's polygons</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/cli.py" />
      <source>the map's faults</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/cli.py" />
      <source>a table of units; may be repeated</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/cli.py" />
      <source>a table or GML graph of which unit overlies which; may be repeated</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/cli.py" />
      <source>for inputs that carry no CRS</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/cli.py" />
      <source>a column, as in geology.unit=CODE, or a setting: {names}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/commands.py" />
      <source>Making the synthetic survey</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/commands.py" />
      <source>The survey is synthetic. Figures are in {folder}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/commands.py" />
      <source>Tables and plots are in {folder}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/commands.py" />
      <source>Drawing</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/commands.py" />
      <source>Figures are in {folder}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/commands.py" />
      <source>Wrote {path}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/commands.py" />
      <source>--set needs NAME=VALUE, not {text!r}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/commands.py" />
      <source>Reading the Parfile</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/commands.py" />
      <source>Solved {solved} of {holes} holes by the {method} method. The problems table has {problems} rows.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/commands.py" />
      <source>{share:.1%} of metres agree with the units that were withheld.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/dependencies.py" />
      <source>Lithostrat needs these Python packages, which QGIS does not have: {packages}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/dependencies.py" />
      <source>Run OSGeo4W Setup from the Start menu, choose Advanced Install, add {packages}, and restart QGIS.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/dependencies.py" />
      <source>Install the current QGIS for macOS from qgis.org, which includes them.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/dependencies.py" />
      <source>Install them with your system's packages, such as “{command}”, and restart QGIS. If those are too old, use the QGIS of conda-forge.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/dependencies.py" />
      <source>Run “{command}” in a terminal, and restart QGIS.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/layers.py" />
      <source>The layer {name} is unavailable. Repair its data source.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/layers.py" />
      <source>Nothing is selected in {name}. Select some features, or use the whole layer.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/processing/algorithm.py" />
      <source>row {row}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/processing/algorithm.py" />
      <source>There are {count} more problems.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/processing/exporting.py" />
      <source>Export for modelling</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/processing/exporting.py" />
      <source>Writes collars, surveys and intervals for Leapfrog Geo or the Geoscience plugin, or points on the base of each unit, with attitudes and the order of units, for GemPy or LoopStructural.
Coordinates are in metres, in UTM if the collars' own are not. Downward dips are negative. One file lists what was left out, and why.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/processing/exporting.py" />
      <source>Results</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/processing/exporting.py" />
      <source>Program</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/processing/exporting.py" />
      <source>Least probability</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/processing/exporting.py" />
      <source>Folder</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/processing/exporting.py" />
      <source>Reading the results</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/processing/exporting.py" />
      <source>Write a PDF report</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/processing/exporting.py" />
      <source>Writes a summary, with the map, the contact graph, settings and problems, and a page for each hole.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/processing/exporting.py" />
      <source>Hole ids, one to a line (default: all)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/processing/exporting.py" />
      <source>Report</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/processing/interpreting.py" />
      <source>Add the results to the project</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/processing/interpreting.py" />
      <source>Holes not solved</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/processing/interpreting.py" />
      <source>Not solved</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/processing/interpreting.py" />
      <source>Finds the stratigraphic units that each hole most likely passes through, and how sure that is.
Give the rock logs, and at least one source of units: a geology map (with collars), a unit table, or holes whose units were logged. Columns are guessed, and can be named under the advanced parameters.
The GeoPackage holds holes, 3D intervals and contacts, probabilities, other orders of units and problems. An earlier export is replaced, and layers that you added to it are kept. Any other file is left alone.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/processing/interpreting.py" />
      <source>Make and interpret the demo survey</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/processing/interpreting.py" />
      <source>Invents a district with a geology map, faults and logged drillholes, writes them to a folder with their true units, and interprets them into lithostrat.gpkg. The files show what each input looks like.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/processing/interpreting.py" />
      <source>Random seed</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/processing/interpreting.py" />
      <source>Validate against logged holes</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/processing/interpreting.py" />
      <source>Leaves out the holes whose units were logged, a fold at a time, interprets them from everything else, and compares. Use it to see how far to trust the results in your area, and to compare settings.
The holes that disagree most come first. They are often mislogged.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/processing/interpreting.py" />
      <source>Logged holes, most at odds first</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/processing/interpreting.py" />
      <source>Recall by unit</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/processing/interpreting.py" />
      <source>Metres by logged and interpreted unit</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/processing/interpreting.py" />
      <source>Claimed and observed probability</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/processing/interpreting.py" />
      <source>Share of metres right</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/processing/interpreting.py" />
      <source>Mean recall of the units</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/processing/interpreting.py" />
      <source>Holes scored</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/processing/interpreting.py" />
      <source>Median error of contact depths (m)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/processing/interpreting.py" />
      <source>Folds</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/processing/parameters.py" />
      <source>Rock logs</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/processing/parameters.py" />
      <source>Collars</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/processing/parameters.py" />
      <source>Geology map</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/processing/parameters.py" />
      <source>Faults</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/processing/parameters.py" />
      <source>Unit tables</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/processing/parameters.py" />
      <source>Unit files, such as ASUD reports</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/processing/parameters.py" />
      <source>Relation tables</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/processing/parameters.py" />
      <source>Relation files, such as ASUD reports and GML graphs</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/processing/parameters.py" />
      <source>Settings file</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/processing/parameters.py" />
      <source>As saved by the dock, with its pins, edits and rock terms. It fills in what is not set here.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/processing/parameters.py" />
      <source>Guessed from the names of the fields if it is not set.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/processing/parameters.py" />
      <source>{label} (default: {value})</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/processing/parameters.py" />
      <source>{path} is being edited. Choose it as a layer instead.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/processing/preparing.py" />
      <source>Build the contact graph from a map</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/processing/preparing.py" />
      <source>Finds which units touch on a geology map, and directs each contact from the younger unit to the older, by their ages and any relation tables. A contact is depositional, intrusive, or faulted along a fault.
Lengths are ground metres in any CRS. The GML file opens in yEd, where it can be edited for use as relations.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/processing/preparing.py" />
      <source>Contact lines</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/processing/preparing.py" />
      <source>Graph for yEd</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/processing/preparing.py" />
      <source>Measure distances from collars to units</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/processing/preparing.py" />
      <source>Lists, for each collar, the distance to the nearest outcrop of each unit, nearest first, and marks the unit that is mapped at the collar. Distances are ground metres in any CRS.
On a large map, limit the table by a search radius or a number of units.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/processing/preparing.py" />
      <source>Most units per collar</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/processing/preparing.py" />
      <source>Harmonise lithology</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/processing/preparing.py" />
      <source>Reads the free text, abbreviations or codes of rock logs, and gives each interval its main and other rocks in one vocabulary. Depths become metres, and overlaps are resolved.
The list of terms puts those that were not understood first. Give their meanings in a settings file.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/workbench/attributes.py" />
      <source>Best order of units</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/workbench/attributes.py" />
      <source>Probability of that order</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/workbench/attributes.py" />
      <source>{name} cannot be edited, so it has no result attributes.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/workbench/attributes.py" />
      <source>Lithostrat results</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/workbench/attributes.py" />
      <source>{name} refused the new field {field}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/workbench/collar_results.py" />
      <source>Writing the collars' attributes</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/workbench/collar_results.py" />
      <source>Cancel</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/workbench/collar_styles.py" />
      <source>Depth to a unit</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/workbench/collar_styles.py" />
      <source>Changed by the last step</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/workbench/collar_styles.py" />
      <source>Solved</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/workbench/collar_styles.py" />
      <source>Not met</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/workbench/contacts_panel.py" />
      <source>Remove</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/workbench/contacts_panel.py" />
      <source>Reverse</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/workbench/contacts_panel.py" />
      <source>Allow either unit to lie over the other</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/workbench/contacts_panel.py" />
      <source>Two-way</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/workbench/contacts_panel.py" />
      <source>Save the drawing…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/workbench/contacts_panel.py" />
      <source>Add</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/workbench/contacts_panel.py" />
      <source>over</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/workbench/contacts_panel.py" />
      <source>Add {upper} over {lower}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/workbench/contacts_panel.py" />
      <source>Remove {upper} over {lower}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/workbench/contacts_panel.py" />
      <source>Reverse {upper} over {lower}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/workbench/contacts_panel.py" />
      <source>Allow {lower} over {upper} too</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/workbench/demo_project.py" />
      <source>Collars (synthetic)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/workbench/demo_project.py" />
      <source>Faults (synthetic)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/workbench/demo_project.py" />
      <source>Geology (synthetic)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/workbench/demo_project.py" />
      <source>Rock logs (synthetic)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/workbench/demo_project.py" />
      <source>Surveys (synthetic)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/workbench/demo_project.py" />
      <source>True units (synthetic)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/workbench/demo_project.py" />
      <source>Lithostrat demo (synthetic)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/workbench/export_dialogs.py" />
      <source>Intervals and contacts less probable than this are left out, and listed in a file.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/workbench/export_dialogs.py" />
      <source>The {count:,} selected on the map</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/workbench/export_dialogs.py" />
      <source>The {count} least sure</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/workbench/export_dialogs.py" />
      <source>All {count:,}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/workbench/export_dialogs.py" />
      <source>Only {hole}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/workbench/export_dialogs.py" />
      <source>None: the summary alone</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/workbench/export_dialogs.py" />
      <source>PDF report</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/workbench/export_dialogs.py" />
      <source>Holes with a page</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/workbench/figure_view.py" />
      <source>PNG image</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/workbench/figure_view.py" />
      <source>SVG drawing</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/workbench/figure_view.py" />
      <source>PDF document</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/workbench/figure_view.py" />
      <source>Save figure</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/workbench/file_actions.py" />
      <source>Add the layers of a synthetic survey, and interpret its holes</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/workbench/file_actions.py" />
      <source>Open an exported GeoPackage to browse it, or a settings file to run it</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/workbench/file_actions.py" />
      <source>Open…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/workbench/file_actions.py" />
      <source>GeoPackage…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/workbench/file_actions.py" />
      <source>Files for modelling…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/workbench/file_actions.py" />
      <source>PDF report…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/workbench/file_actions.py" />
      <source>Contact graph for yEd…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/workbench/file_actions.py" />
      <source>Settings file for the command line…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/workbench/file_actions.py" />
      <source>Making the demo</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/workbench/file_actions.py" />
      <source>This replaces the pins and edits of the present job. Go on?</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/workbench/file_actions.py" />
      <source>Open</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/workbench/file_actions.py" />
      <source>Lithostrat exports and settings</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/workbench/file_actions.py" />
      <source>Reading: {input}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/workbench/file_actions.py" />
      <source>Open {name}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/workbench/file_actions.py" />
      <source>Writing {name}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/workbench/file_actions.py" />
      <source>Export</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/workbench/file_actions.py" />
      <source>Add to the map</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/workbench/file_actions.py" />
      <source>{name} has the input “{input}”, which only the command line takes.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/workbench/hole_dock.py" />
      <source>Lithostrat: hole</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/workbench/hole_dock.py" />
      <source>Drag over depths to pin them. Scroll to zoom.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/workbench/hole_dock.py" />
      <source>The hole before (Page Up)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/workbench/hole_dock.py" />
      <source>The least sure hole that you have not seen (Page Down)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/workbench/hole_dock.py" />
      <source>Next</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/workbench/hole_dock.py" />
      <source>Pin this whole hole as it is interpreted, so that it teaches the others</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/workbench/hole_dock.py" />
      <source>Accept</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/workbench/hole_dock.py" />
      <source>Remove this hole's pins</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/workbench/hole_dock.py" />
      <source>Show the whole hole (Home)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/workbench/hole_dock.py" />
      <source>Save this figure…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/workbench/hole_dock.py" />
      <source>Type a hole's id to go to it</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/workbench/hole_dock.py" />
      <source>Log</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/workbench/hole_dock.py" />
      <source>Rocks, the probability of each unit, and the best interpretation</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/workbench/hole_dock.py" />
      <source>Orders</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/workbench/hole_dock.py" />
      <source>The likeliest orders of units, with their depths</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/workbench/hole_dock.py" />
      <source>Ranking</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/workbench/hole_dock.py" />
      <source>The orders before and after correlation with other holes</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/workbench/hole_dock.py" />
      <source>Graph</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/workbench/hole_dock.py" />
      <source>The contacts that this hole may cross</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/workbench/hole_dock.py" />
      <source>Why this unit, and not the next best</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/workbench/hole_dock.py" />
      <source>Why</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/workbench/hole_dock.py" />
      <source>Accept {hole}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/workbench/hole_dock.py" />
      <source>Unpin {hole}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/workbench/holes_layer.py" />
      <source>Interpreted holes</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/workbench/input_picker.py" />
      <source>Choose a file…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/workbench/input_picker.py" />
      <source>Fields and selection</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/workbench/input_picker.py" />
      <source>Selected features only</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/workbench/input_picker.py" />
      <source>All files</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/workbench/inputs.py" />
      <source>Choose the table of rock logs.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/workbench/inputs.py" />
      <source>The layer chosen for “{input}” is no longer in the project. Choose another.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/workbench/job.py" />
      <source>Geology</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/workbench/job.py" />
      <source>The geological map: polygons, each with the name of its unit.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/workbench/job.py" />
      <source>One row per hole: points, or a table with coordinates.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/workbench/job.py" />
      <source>One row per interval: hole, depths, and a rock or description.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/workbench/job.py" />
      <source>Surveys</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/workbench/job.py" />
      <source>Azimuth and dip down each hole. A hole with none is vertical.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/workbench/job.py" />
      <source>Lines that tell faulted contacts from depositional ones.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/workbench/job.py" />
      <source>Intervals whose unit is known. They are taken as certain, and teach the other holes.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/workbench/job.py" />
      <source>Compare with</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/workbench/job.py" />
      <source>Logged units to draw beside the results and score them against. They are never evidence.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/workbench/job.py" />
      <source>Rocks, ages and thicknesses of units, such as ASUD's names report.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/workbench/job.py" />
      <source>Which unit lies over which: a table, such as ASUD's, or a GML graph.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/workbench/job_form.py" />
      <source>More inputs</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/workbench/job_form.py" />
      <source>Automatic</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/workbench/job_form.py" />
      <source>As all holes</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/workbench/job_form.py" />
      <source>Inputs</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/workbench/job_form.py" />
      <source>Write results to the collars</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/workbench/job_form.py" />
      <source>Run puts each hole's result in new fields of the collar layer, as unsaved edits that one Undo removes. A layer that cannot be edited gets them by a join.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/workbench/job_form.py" />
      <source>CRS</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/workbench/job_form.py" />
      <source>The holes that the search radius and the other constraints are set for.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/workbench/job_form.py" />
      <source>Drop the constraints of these holes</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/workbench/job_form.py" />
      <source>Constrain</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/workbench/job_form.py" />
      <source>More constraints</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/workbench/job_form.py" />
      <source>All holes</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/workbench/job_form.py" />
      <source>{count} selected: {names}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/workbench/job_form.py" />
      <source>The collars selected on the map</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/workbench/main_dock.py" />
      <source>Colour by</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/workbench/main_dock.py" />
      <source>Run</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/workbench/main_dock.py" />
      <source>Interpret all holes (Ctrl+Return)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/workbench/overlay.py" />
      <source>{metres:.0f} m</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/workbench/overlay.py" />
      <source>{km:.3g} km</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/workbench/overlay.py" />
      <source>No limit: drag to set a search radius</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/workbench/parameter_editors.py" />
      <source>On</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/workbench/parameter_editors.py" />
      <source>Off</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/workbench/parameter_editors.py" />
      <source>None: local metres</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/workbench/pin_menu.py" />
      <source>Pin {top:g}–{base:g} m to:</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/workbench/pin_menu.py" />
      <source>Pin {hole} to {unit}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/workbench/pin_menu.py" />
      <source>Another unit</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/workbench/pin_menu.py" />
      <source>Unpin</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/workbench/problems_panel.py" />
      <source>Problem</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/workbench/problems_panel.py" />
      <source>Click a problem to go to it. Double-click to open its row.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/workbench/project_state.py" />
      <source>The Lithostrat settings in this project cannot be read, and a run would replace them. {cause}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/workbench/remedy_bar.py" />
      <source>Apply to this hole</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/workbench/remedy_bar.py" />
      <source>Apply to all holes</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/workbench/remedy_bar.py" />
      <source>Looking for a change that solves the hole</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/workbench/remedy_bar.py" />
      <source>The smallest change that solves this hole is “{change}”.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/workbench/remedy_bar.py" />
      <source>No change of constraints solves this hole. Review its rocks.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/workbench/remedy_bar.py" />
      <source>Solve {hole}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/workbench/review_dock.py" />
      <source>Lithostrat: review</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/workbench/review_dock.py" />
      <source>Validation</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/workbench/scores.py" />
      <source>Scoring against logged units</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/workbench/section_dock.py" />
      <source>Lithostrat: section</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/workbench/section_dock.py" />
      <source>By elevation</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/workbench/section_dock.py" />
      <source>By depth</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/workbench/section_dock.py" />
      <source>Show the whole section (Home)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/workbench/section_dock.py" />
      <source>Holes within</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/workbench/session.py" />
      <source>Interpreting drillholes</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/workbench/status.py" />
      <source>Check the inputs, then press Run.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/workbench/status.py" />
      <source>Load the demo</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/workbench/status.py" />
      <source>Choose a geological map, collars and rock logs.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/workbench/status.py" />
      <source>Browsing an export. Run goes back to the inputs above.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/workbench/status.py" />
      <source>This result is out of date. Press Run.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/workbench/status.py" />
      <source>Update the collars' attributes</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/workbench/status.py" />
      <source>{solved:,} of {count:,} solved</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/workbench/status.py" />
      <source>{count:,} changed</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/workbench/status.py" />
      <source>problems: {count:,}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/workbench/status.py" />
      <source>Accuracy {now:.1%}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/workbench/status.py" />
      <source>Accuracy {now:.1%}, as before</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/workbench/status.py" />
      <source>Accuracy {now:.1%}, up from {before:.1%}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/workbench/status.py" />
      <source>Accuracy {now:.1%}, down from {before:.1%}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/workbench/terms_panel.py" />
      <source>Read as</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/workbench/terms_panel.py" />
      <source>Perhaps</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/workbench/terms_panel.py" />
      <source>Your meaning</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/workbench/terms_panel.py" />
      <source>Take the suggestion</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/workbench/terms_panel.py" />
      <source>No evidence</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/workbench/terms_panel.py" />
      <source>Double-click a term to say what it means.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/workbench/terms_panel.py" />
      <source>Meaning of {term}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/workbench/units_panel.py" />
      <source>Thinnest (m)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/workbench/units_panel.py" />
      <source>Thickest (m)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/workbench/units_panel.py" />
      <source>Youngest (Ma)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/workbench/units_panel.py" />
      <source>Oldest (Ma)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/workbench/units_panel.py" />
      <source>Double-click a unit's rocks, as in “sandstone, minor shale”, or its least or greatest thickness.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/workbench/units_panel.py" />
      <source>A thickness must be a number of metres from 0 to {most}, not “{text}”.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/workbench/units_panel.py" />
      <source>Edit {unit}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/workbench/validation_panel.py" />
      <source>At odds</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/workbench/validation_panel.py" />
      <source>Interpreted</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/workbench/validation_panel.py" />
      <source>Confusion</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/workbench/validation_panel.py" />
      <source>Reliability</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/workbench/validation_panel.py" />
      <source>Leave the logged holes out in turn, and compare what is made of them with their logs</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/workbench/validation_panel.py" />
      <source>Validate</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/workbench/validation_panel.py" />
      <source>Validation needs “Logged units”, which are under More inputs.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/workbench/validation_panel.py" />
      <source>{accuracy:.1%} of metres and {orders_right} of {holes} orders are right. Mean recall of units {unit_recall:.0%}; calibration error {calibration:.2f}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/workbench/workbench.py" />
      <source>Click a collar to see its hole. Drag its ring to change the search radius.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/workbench/workbench.py" />
      <source>Pick a hole</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/workbench/workbench.py" />
      <source>Draw a section: drag a line, or click its corners and right-click.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/workbench/workbench.py" />
      <source>Review the contacts, rock terms, units, problems and validation</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/workbench/workbench.py" />
      <source>Review</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/workbench/workbench.py" />
      <source>Undo</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/workbench/workbench.py" />
      <source>Redo</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/workbench/workbench.py" />
      <source>Run first, then select some collars with QGIS's selection tools.</source>
      <translation type="unfinished" />
    </message>
  </context>
</TS>
