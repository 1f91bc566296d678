@echo off
rem Runs Parlor from an unpacked archive.
setlocal
set "PARLOR_JAVA=java"
if defined JAVA_HOME set "PARLOR_JAVA=%JAVA_HOME%\bin\java"
"%PARLOR_JAVA%" -XX:+UseSerialGC %PARLOR_JAVA_OPTS% -jar "%~dp0lib\parlor.jar" %*
exit /b %ERRORLEVEL%
