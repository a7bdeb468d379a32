# SPDX-License-Identifier: MIT
# Load with `source counterpoint.gdb`. It needs the firmware's symbols, but no debug information.

define cpt-dump
    set $cpt_image = ((char **)&cpt_agent)[0]
    set $cpt_bytes = (unsigned long)((char **)&cpt_agent)[1]
    if $argc != 1
        echo usage: cpt-dump FILE\n
    else
        if $cpt_image == 0
            echo The agent has no ring yet: cpt_init() has not run, or it failed.\n
        else
            dump binary memory $arg0 $cpt_image $cpt_image+$cpt_bytes
            printf "Wrote %lu bytes.\n", $cpt_bytes
        end
    end
end

document cpt-dump
Write the Counterpoint agent's ring to a file that the viewer opens.
Usage: cpt-dump FILE
end
