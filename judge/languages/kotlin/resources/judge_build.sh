#!/bin/sh
# usage: judge_build.sh SOURCE KOTLINC ARGUMENT...
# Compiles, and writes the class that has SOURCE's main to judge_main. The class files tell which
# it is, since a package, an object and @file:JvmName each change its name.
set -eu
source=$1
shift
mkdir judge_classes
"$@" -d judge_classes

# shellcheck disable=SC2038 # grep -Z ends each name with a NUL.
find judge_classes -name '*.class' -exec grep -lZ main {} + |
  xargs -0r javap -J-XX:+UseSerialGC -J-XX:TieredStopAtLevel=1 -J-XX:-UsePerfData |
  awk -v source="Compiled from \"$source\"" '
    /^Compiled from / { is_the_source = $0 == source }
    /^[^ ].*[{]$/ { for (i = 1; i < NF; i++) if ($i == "class" || $i == "interface") class = $(i + 1) }
    is_the_source && /^  public static .*void main\(java\.lang\.String(\[\]|\.\.\.)\)/ { print class }
  ' >judge_main

case $(wc -l <judge_main) in
  1) exit 0 ;;
  0) echo "$source: there is no \`fun main()\` to start in" ;;
  *) echo "$source: several classes have a main; keep one of them:" && cat judge_main ;;
esac >&2
exit 1
