# What the tests that run gdb share.

set INPUTS $srcdir/$subdir/inputs

# Run the COMMANDS in gdb on FILES.  Return what each printed, as a list.
proc gdb_session {files commands} {
    set arguments {}
    foreach command $commands {
        lappend arguments -ex {echo \n@@@\n} -ex $command
    }
    lassign [cbc_exec gdb -nx -batch -iex {set debuginfod enabled off} \
                 -ex {set print frame-arguments all} -ex {set print entry-values no} \
                 {*}$arguments {*}$files] - output
    set replies [split [string map {"\n@@@\n" \0} "\n$output\n"] \0]
    return [lmap reply [lrange $replies 1 end] {string trim $reply}]
}

# SCRIPT is a list of commands, each followed by a regular expression that its
# reply must match, or by {} if it only sets the scene.
proc gdb_test {name files script} {
    set replies [gdb_session $files [lmap {command -} $script {set command}]]
    foreach {command pattern} $script reply $replies {
        incr number
        if {$pattern ne ""} {
            cbc_check "$name, command $number: $command" {[regexp -- $pattern $reply]}
        }
    }
}

# The number of the line of the input FILE that has TEXT in it.
proc line_of {file text} {
    set lines [split [cbc_read_file $::INPUTS/$file] \n]
    for {set index 0} {[string first $text [lindex $lines $index]] < 0} {incr index} {
        if {$index == [llength $lines]} {
            error "$file has no line with '$text'"
        }
    }
    return [expr {$index + 1}]
}

# Whether gdb can run programs here; if not, report the test NAME as unsupported.
proc require_gdb {name} {
    return [expr {[cbc_require_commands $name gdb] && [cbc_require $name native runs]}]
}
