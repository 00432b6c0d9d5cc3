duru(1) "duru" "User Commands"

; The build fills in the commands and their flags, from the program's own declarations.

# NAME

duru - play and study the mancala games Hawalis, Kalawacki and Kalah

# SYNOPSIS

*duru* _COMMAND_ [_ARGUMENT_...] [_FLAG_...]

*duru* [_COMMAND_] *--help*

*duru --version* [*--json*]

# DESCRIPTION

*duru* plays three mancala games in the terminal or a browser, teaches them,
reviews finished games, and proves who wins a position. To begin, run *duru
play*, or *duru train lessons* to learn the rules. Its opening books and
evaluation weights are built in.

# NOTATION

_GAME_
	One of the games below, with any settings after a colon, as in
	*kalah:pits=4,seeds=3* or *hawalis:columns=5*.

_P_
	A position: South's side, North's side and who is to move, as in
	*'1,0,1,0/2,3,1,0 s'*. Each side is listed in the order that its owner sows.

_MOVE_
	In Hawalis a hole's letter, or *pass*. In Kalah a pit's number. In Kalawacki
	an ambo's number, with the die after a colon if one is thrown: *3:5*.

_FILE_
	One to be read may be *-*, for standard input. Games are kept as records in
	the shape of PGN.

# @GENERATED@
# ENVIRONMENT

*DURU_TABLES*
	The default for *--tables*.

*XDG_DATA_HOME*
	Saved games, progress, endgame tables and rooms are kept in *duru* under
	this folder, which by default is _~/.local/share_.

*NO_COLOR*
	Any value turns colour off.

*LC_ALL*, *LC_CTYPE*, *LANG*
	Boards are drawn in Unicode if the locale is UTF-8, and in ASCII if not.

# EXIT STATUS

*0*
	Done.

*1*
	A failure that is not the input's fault, such as a full disk, or a limit
	reached before the answer.

*2*
	Bad usage or bad input. The message gives the cause and the place.

# SEE ALSO

The rules, the JSON fields, the file formats and the C library are described in
_share/doc/duru_, under the prefix where duru is installed. So is *duru-mpi*,
which runs *duru solve* on many machines.
