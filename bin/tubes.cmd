@echo off
rem Runs Tubes from an unpacked archive on Windows.
setlocal
for %%d in ("%~dp0..") do set "ROOT=%%~fd"
if not exist "%ROOT%\lib\tubes-runtime.jar" (
  echo tubes: this is a checkout; run "mvn package", then bin\tubes.cmd under runtime\target\tubes 1>&2
  exit /b 1
)
set "JAVA=java"
if defined JAVA_HOME set "JAVA=%JAVA_HOME%\bin\java"
if not defined TUBES_PLUGINS set "TUBES_PLUGINS=%ROOT%\plugins"
"%JAVA%" -Xlog:disable "-Xlog:all=warning,cds*=off:stderr" -XX:+DisplayVMOutputToStderr -XX:MaxRAMPercentage=60 ^
  -Dsun.misc.unsafe.memory.access=allow "-Dtubes.home=%ROOT%" "-Dtubes.plugins=%TUBES_PLUGINS%\." ^
  %JAVA_OPTS% -jar "%ROOT%\lib\tubes-runtime.jar" %*
exit /b %ERRORLEVEL%
