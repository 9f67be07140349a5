<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-tilestride-project">
    <comment>Tilestride project</comment>
    <sub-class-of type="application/json"/>
    <icon name="app.tilestride.Tilestride"/>
    <glob pattern="*.stride"/>
  </mime-type>
  <mime-type type="application/x-tiled-tmx">
    <comment>Tiled map</comment>
    <sub-class-of type="application/xml"/>
    <glob pattern="*.tmx"/>
  </mime-type>
  <mime-type type="application/x-tiled-json">
    <comment>Tiled map or tileset in JSON</comment>
    <sub-class-of type="application/json"/>
    <glob pattern="*.tmj"/>
    <glob pattern="*.tsj"/>
  </mime-type>
  <mime-type type="application/x-ldtk">
    <comment>LDtk project</comment>
    <sub-class-of type="application/json"/>
    <glob pattern="*.ldtk"/>
  </mime-type>
  <mime-type type="image/x-aseprite">
    <comment>Aseprite sprite</comment>
    <glob pattern="*.aseprite"/>
  </mime-type>
  <mime-type type="text/x-sokoban">
    <comment>Sokoban levels</comment>
    <sub-class-of type="text/plain"/>
    <glob pattern="*.xsb"/>
    <glob pattern="*.sok"/>
  </mime-type>
  <mime-type type="application/x-sokoban-slc">
    <comment>Sokoban level collection</comment>
    <sub-class-of type="application/xml"/>
    <glob pattern="*.slc"/>
  </mime-type>
</mime-info>
