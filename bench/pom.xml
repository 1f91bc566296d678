<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.parlor</groupId>
    <artifactId>parlor-parent</artifactId>
    <version>0.1.0</version>
  </parent>
  <artifactId>parlor-bench</artifactId>
  <description>Benchmarks, trainers and sparring partners. Not shipped.</description>

  <dependencies>
    <dependency>
      <groupId>dev.parlor</groupId>
      <artifactId>parlor-io</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>dev.parlor</groupId>
      <artifactId>parlor-morris</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>dev.parlor</groupId>
      <artifactId>parlor-web</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>dev.parlor</groupId>
      <artifactId>parlor-tricks</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>dev.parlor</groupId>
      <artifactId>parlor-referee</artifactId>
      <version>${project.version}</version>
    </dependency>
  </dependencies>

  <build>
    <finalName>parlor-bench</finalName>
  </build>
</project>
