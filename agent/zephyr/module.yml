# SPDX-License-Identifier: MIT
name: counterpoint
build:
  cmake: zephyr
  kconfig: zephyr/Kconfig
