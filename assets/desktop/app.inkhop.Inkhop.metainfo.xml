<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>app.inkhop.Inkhop</id>
  <name>Inkhop</name>
  <summary>Draw lines and ride them, as a drop of ink</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <description>
    <p>
      The Eraser is rubbing a school notebook out, and one drop of ink goes after it. He draws strokes to stand on and
      rides along pen lines, through five chapters in which every level is a drawing.
    </p>
    <p>Levels are text files. An editor and a solver help you to make your own, and a friend gets them as one zip.</p>
  </description>
  <launchable type="desktop-id">inkhop.desktop</launchable>
  <provides>
    <binary>inkhop</binary>
  </provides>
  <supports>
    <control>keyboard</control>
    <control>gamepad</control>
  </supports>
  <content_rating type="oars-1.1">
    <content_attribute id="violence-cartoon">mild</content_attribute>
  </content_rating>
</component>
