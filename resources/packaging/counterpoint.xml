<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-counterpoint-capture">
    <comment>Counterpoint capture</comment>
    <icon name="counterpoint"/>
    <glob pattern="*.cpt"/>
    <magic>
      <!-- A frame's mark, and a type from 1 to 15. -->
      <match type="big32" offset="0" value="0xff435000" mask="0xfffffff0"/>
    </magic>
  </mime-type>

  <mime-type type="application/x-counterpoint-store">
    <comment>Counterpoint store</comment>
    <sub-class-of type="application/vnd.sqlite3"/>
    <icon name="counterpoint"/>
    <glob pattern="*.cptdb"/>
    <magic priority="80">
      <match type="string" offset="0" value="SQLite format 3">
        <!-- The database's application_id. -->
        <match type="string" offset="68" value="CPTD"/>
      </match>
    </magic>
  </mime-type>

  <mime-type type="text/x-best-trace-format">
    <comment>BTF trace</comment>
    <acronym>BTF</acronym>
    <expanded-acronym>Best Trace Format</expanded-acronym>
    <sub-class-of type="text/plain"/>
    <glob pattern="*.btf"/>
    <magic>
      <!-- Shaders begin with #version too. -->
      <match type="string" offset="0:3" value="#version">
        <match type="string" offset="8:1024" value="#timeScale"/>
        <match type="string" offset="8:1024" value="#timescale"/>
      </match>
    </magic>
  </mime-type>
</mime-info>
