<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>org.sampler</groupId>
    <artifactId>sampler-parent</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>sampler-examples</artifactId>
  <packaging>pom</packaging>
  <name>Sampler examples</name>
  <description>Renders the example course into site/ with the plugin that was just built.</description>

  <properties>
    <maven.install.skip>true</maven.install.skip>
    <maven.deploy.skip>true</maven.deploy.skip>
  </properties>

  <build>
    <!-- This folder holds the course and nothing else. -->
    <directory>../target/examples</directory>
    <plugins>
      <plugin>
        <groupId>org.sampler</groupId>
        <artifactId>sampler-maven-plugin</artifactId>
        <executions>
          <execution>
            <!-- After verify, so that running the tests never rewrites site/. -->
            <phase>install</phase>
            <goals>
              <goal>report</goal>
            </goals>
            <configuration>
              <experiments>.</experiments>
              <site>../site</site>
              <reports>../target/sampler-reports</reports>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
