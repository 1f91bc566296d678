<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.parlor</groupId>
    <artifactId>parlor-parent</artifactId>
    <version>0.1.0</version>
  </parent>
  <artifactId>parlor-course</artifactId>
  <description>A class's submissions, builds, games, marks and feedback.</description>

  <dependencies>
    <dependency>
      <groupId>dev.parlor</groupId>
      <artifactId>parlor-tournament</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>dev.parlor</groupId>
      <artifactId>parlor-core</artifactId>
      <version>${project.version}</version>
      <type>test-jar</type>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>dev.parlor</groupId>
      <artifactId>parlor-morris</artifactId>
      <version>${project.version}</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>dev.parlor</groupId>
      <artifactId>parlor-tictactoe</artifactId>
      <version>${project.version}</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>dev.parlor</groupId>
      <artifactId>parlor-tricks</artifactId>
      <version>${project.version}</version>
      <scope>test</scope>
    </dependency>
    <!-- The games' browser views need these, in feedback pages and in the lobby. -->
    <dependency>
      <groupId>org.webjars.npm</groupId>
      <artifactId>preact</artifactId>
      <version>10.28.0</version>
      <scope>runtime</scope>
    </dependency>
    <dependency>
      <groupId>org.mvnpm</groupId>
      <artifactId>htm</artifactId>
      <version>3.1.1</version>
      <scope>runtime</scope>
    </dependency>
  </dependencies>
</project>
