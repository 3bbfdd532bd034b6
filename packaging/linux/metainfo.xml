<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>$app_id</id>
  <name>Acey</name>
$summaries
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <description>
$paragraphs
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
