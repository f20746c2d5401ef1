<?xml version="1.0" encoding="utf-8" standalone="no"?>
<problem revision="1" short-name="two-parts">
  <names>
    <name language="french" value="Deux parts"/>
    <name language="english" value="Two Parts"/>
  </names>
  <judging input-file="" output-file="" run-count="1">
    <testset name="tests">
      <time-limit>2500</time-limit>
      <memory-limit>134217728</memory-limit>
      <input-path-pattern>tests/%02d</input-path-pattern>
      <answer-path-pattern>tests/%02d.a</answer-path-pattern>
      <tests>
        <test method="manual" sample="true" group="0" points="0.0"/>
        <test method="manual" group="1" points="40.0"/>
        <test method="generated" cmd="gen 100" group="2" points="30.0"/>
        <test method="generated" cmd="gen 101" group="2" points="30.0"/>
      </tests>
      <groups>
        <group name="0" points-policy="each-test"/>
        <group name="1" points="40.0" points-policy="complete-group"/>
        <group name="2" points-policy="each-test">
          <dependencies><dependency group="1"/></dependencies>
        </group>
      </groups>
    </testset>
  </judging>
  <files>
    <executables>
      <executable><source path="files/gen.py" type="python.3"/></executable>
      <executable><source path="files/val.py" type="python.3"/></executable>
    </executables>
  </files>
  <assets>
    <checker type="testlib"><source path="files/check.py" type="python.3"/></checker>
    <validators>
      <validator><source path="files/val.py" type="python.3"/></validator>
    </validators>
    <solutions>
      <solution tag="main"><source path="solutions/one.py" type="python.3"/></solution>
      <solution tag="wrong-answer"><source path="solutions/halves.py" type="python.3"/></solution>
      <solution tag="rejected"><source path="solutions/crash.py" type="python.3"/></solution>
      <solution tag="time-limit-exceeded-or-accepted">
        <source path="solutions/search.py" type="python.3"/>
      </solution>
    </solutions>
  </assets>
</problem>
