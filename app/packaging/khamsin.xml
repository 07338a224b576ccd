<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-khamsin-project">
    <comment>Khamsin project</comment>
    <comment xml:lang="fr">projet Khamsin</comment>
    <comment xml:lang="de">Khamsin-Projekt</comment>
    <sub-class-of type="application/zip"/>
    <icon name="khamsin"/>
    <glob pattern="*.khamsin"/>
  </mime-type>
</mime-info>
