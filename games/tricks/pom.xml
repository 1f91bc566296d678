<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.parlor</groupId>
    <artifactId>parlor-parent</artifactId>
    <version>0.1.0</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>
  <artifactId>parlor-tricks</artifactId>
  <description>The four-player trick game, and its players.</description>

  <dependencies>
    <dependency>
      <groupId>dev.parlor</groupId>
      <artifactId>parlor-core</artifactId>
      <version>${project.version}</version>
    </dependency>
    <!-- The game itself needs only the table printer. The rest is for the commands, and parlor-cli brings it. -->
    <dependency>
      <groupId>dev.parlor</groupId>
      <artifactId>parlor-io</artifactId>
      <version>${project.version}</version>
      <exclusions>
        <exclusion>
          <groupId>tools.jackson.core</groupId>
          <artifactId>jackson-databind</artifactId>
        </exclusion>
        <exclusion>
          <groupId>com.ibm.icu</groupId>
          <artifactId>icu4j</artifactId>
        </exclusion>
        <exclusion>
          <groupId>org.apache.commons</groupId>
          <artifactId>commons-csv</artifactId>
        </exclusion>
      </exclusions>
    </dependency>
    <dependency>
      <groupId>info.picocli</groupId>
      <artifactId>picocli</artifactId>
      <optional>true</optional>
    </dependency>
    <dependency>
      <groupId>dev.parlor</groupId>
      <artifactId>parlor-testkit</artifactId>
      <version>${project.version}</version>
      <scope>test</scope>
    </dependency>
  </dependencies>
</project>
