@echo off
rem What ./play does, for Windows. Double-click it, or type: .\play --lan
setlocal
cd /d "%~dp0"
for %%P in (py python python3) do (
  %%P -c "import sys; sys.exit(sys.version_info < (3, 11))" >nul 2>&1 && set "launcher=%%P" && goto found
)
echo Beachdeck needs Python 3.11 or later, and none was found. Get it from python.org.
goto failed

:found
%launcher% -m tools.play %* && exit /b 0

:failed
rem A window that a double click opened would close before it could be read.
pause
exit /b 1
