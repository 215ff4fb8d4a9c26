@echo off
rem Double-click this on Windows. See docs/running.md.
py -3 "%~dp0..\run.py" serve --host 0.0.0.0 %* || pause
