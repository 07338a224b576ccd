<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <!-- The project has no domain, and .invalid is reserved for that. -->
  <id>invalid.khamsin.khamsin</id>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <name>Khamsin</name>
  <developer_name>The Khamsin authors</developer_name>
  <summary>Terrain editor for deserts</summary>
  <summary xml:lang="fr">Éditeur de terrain pour les déserts</summary>
  <summary xml:lang="de">Geländeeditor für Wüsten</summary>
  <description>
    <p>Shape the rock with brushes, faults, craters, mesas and erosion, and a wind blows sand over it, live, into dunes
      that you direct with roads, brushes and sliders.</p>
    <p xml:lang="fr">Modelez la roche avec des pinceaux, des failles, des cratères, des mesas et de l’érosion. Le vent y
      souffle le sable en direct et forme des dunes, que vous guidez avec des routes, des pinceaux et des curseurs.</p>
    <p xml:lang="de">Formen Sie den Fels mit Pinseln, Verwerfungen, Kratern, Tafelbergen und Erosion. Der Wind weht in
      Echtzeit Sand darüber und bildet Dünen, die Sie mit Straßen, Pinseln und Reglern lenken.</p>
    <p>The result is exported as heightmaps, masks or meshes for Unreal, Unity, Godot, Blender and POV-Ray.</p>
    <p xml:lang="fr">Le résultat s’exporte en cartes de hauteurs, en masques ou en maillages pour Unreal, Unity, Godot,
      Blender et POV-Ray.</p>
    <p xml:lang="de">Das Ergebnis wird als Höhenkarten, Masken oder Meshes für Unreal, Unity, Godot, Blender und POV-Ray
      exportiert.</p>
  </description>
  <launchable type="desktop-id">khamsin.desktop</launchable>
  <provides>
    <binary>khamsin</binary>
    <mediatype>application/x-khamsin-project</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
</component>
