<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <groupId>org.example</groupId>
  <artifactId>course</artifactId>
  <version>1</version>
  <packaging>pom</packaging>

  <properties>
    <sampler.version>@version@</sampler.version>
    <sampler.experiments>@experiments@</sampler.experiments>
    <sampler.site>@site@</sampler.site>
    <project.build.sourceEncoding>UTF-8</project.build.sourceEncoding>
  </properties>

  <build>
    <defaultGoal>sampler:report</defaultGoal>
    <plugins>
      <plugin>
        <groupId>org.sampler</groupId>
        <artifactId>sampler-maven-plugin</artifactId>
        <version>${sampler.version}</version>
        <executions>
          <!-- `mvn verify` fails on a wrong number. -->
          <execution>
            <goals>
              <goal>verify</goal>
            </goals>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-site-plugin</artifactId>
        <version>3.22.0</version>
      </plugin>
    </plugins>
  </build>

  <!-- `mvn site` includes the course. -->
  <reporting>
    <excludeDefaults>true</excludeDefaults>
    <plugins>
      <plugin>
        <groupId>org.sampler</groupId>
        <artifactId>sampler-maven-plugin</artifactId>
        <version>${sampler.version}</version>
      </plugin>
    </plugins>
  </reporting>
</project>
