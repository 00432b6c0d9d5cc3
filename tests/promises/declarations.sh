#!/usr/bin/env bash
# Prints what compiled programs rely on in the headers, a line each: a function's type, a constant's
# value, and a field's place and type. Unlike offsets, these are the same on every processor.
#
#     tests/promises/declarations.sh INCLUDE_FOLDER
set -euo pipefail

# Only the library makes these, and hands them out one at a time, so they may grow at their end.
growing='duru_class duru_event duru_judgement duru_lesson duru_line duru_move duru_note duru_proof
    duru_solution duru_solved_line duru_tables_plan duru_verdict duru_verification'

clang -fsyntax-only -Xclang -ast-dump=json -I "$1" -x c "$1/duru/duru.h" |
    jq -r --arg growing "$growing" '
        def ours: select(.name // "" | test("^duru_"; "i"));
        def members($kind): .inner[]? | select(.kind == $kind);
        def spelt: .type.qualType | gsub("_Bool"; "bool");
        def value: first(.. | .value? // empty) // error("give \(.name) a value");
        def layout: .name as $struct | [members("FieldDecl")] |
            (to_entries[] | "struct \($struct) field \(.key): \(.value.name), \(.value | spelt)"),
            (select(length > 0 and ($struct | IN($growing | splits("\\s+")) | not)) |
                "struct \($struct) has \(length) fields");

        (members("FunctionDecl") | ours | "function \(.name): \(spelt)"),
        (members("EnumDecl") | members("EnumConstantDecl") | ours | "constant \(.name) = \(value)"),
        (members("RecordDecl") | ours | layout)'
