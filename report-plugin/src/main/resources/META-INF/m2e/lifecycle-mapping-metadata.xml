<?xml version="1.0" encoding="UTF-8"?>
<!-- Eclipse should not run simulations each time a file is saved. -->
<lifecycleMappingMetadata>
  <pluginExecutions>
    <pluginExecution>
      <pluginExecutionFilter>
        <goals>
          <goal>report</goal>
          <goal>verify</goal>
          <goal>check-site</goal>
        </goals>
      </pluginExecutionFilter>
      <action>
        <ignore/>
      </action>
    </pluginExecution>
  </pluginExecutions>
</lifecycleMappingMetadata>
