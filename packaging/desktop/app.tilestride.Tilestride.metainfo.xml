<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>app.tilestride.Tilestride</id>
  <name>Tilestride</name>
  <summary>Level and animation editor for 2D games</summary>
  <metadata_license>CC0-1.0</metadata_license>
  <project_license>MIT AND CC0-1.0</project_license>
  <developer_name>The Tilestride authors</developer_name>
  <description>
    <p>
      Paint a level from a tile atlas, animate it on a timeline, play it on the spot, and export it
      for your game. A search tells you as you draw whether the level can be beaten.
    </p>
    <p>It opens Tiled, LDtk, Aseprite and Sokoban files.</p>
  </description>
  <launchable type="desktop-id">app.tilestride.Tilestride.desktop</launchable>
  <provides>
    <binary>tilestride</binary>
    <mediatype>application/x-tilestride-project</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="0.1.0" date="2026-12-25"/>
  </releases>
</component>
