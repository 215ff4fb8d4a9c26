#!/bin/sh
# Double-click this on macOS, or run it as a program on Linux. See docs/running.md.
python3 "$(dirname "$0")/../run.py" kiosk --host 0.0.0.0 "$@" || { echo "Press Enter to close."; read -r _; }
