/* The list of games, each at the number of its duru_kind. GAME(name) stands for the descriptor
 * `name_game`, which the game's folder defines. */
GAME(hawalis)
GAME(kalah)
GAME(kalawacki)
