<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>$app_id</id>
  <name>Acey</name>
  <summary>Play In-Between and draw poker</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <description>
    <p>
      Acey is a card table for In-Between, where up to ten players bet that the next card falls
      between two, for draw poker and for five-card draw. Play round one computer or against computer
      players, with a coach that counts the exact odds. Every move is saved, and any game can be
      replayed and reviewed. It uses play money and works offline.
    </p>
  </description>
  <launchable type="desktop-id">$app_id.desktop</launchable>
  <provides>
    <binary>acey-qt</binary>
  </provides>
  <content_rating type="oars-1.1">
    <content_attribute id="money-gambling">moderate</content_attribute>
  </content_rating>
  <releases>
    <release version="$version" date="$date"/>
  </releases>
</component>
