// Values each first move of a game, with the library's handles in smart pointers.
//
//     c++ analyse.cpp $(pkg-config --cflags --libs duru) -o analyse && ./analyse kalah
#include <duru/duru.h>

#include <iostream>
#include <memory>
#include <stdexcept>

namespace {

// Calls a function of the library with its last argument supplied, and throws if it fails.
template <typename Function, typename... Arguments>
void call(Function function, Arguments... arguments) {
    duru_error error;
    if (function(arguments..., &error) != DURU_OK) {
        throw std::runtime_error(error.message);
    }
}

template <typename Handle, typename Function, typename... Arguments>
auto make(void (*release)(Handle *), Function create, Arguments... arguments) {
    Handle *handle = nullptr;
    call(create, arguments..., &handle);
    return std::unique_ptr<Handle, decltype(release)>(handle, release);
}

void analyse(const char *spec) {
    const double seconds = 0.2;
    const auto game = make(duru_game_free, duru_game_new, spec, nullptr);
    const auto engine = make(duru_engine_free, duru_engine_new);
    call(duru_engine_start, engine.get(), game.get(), DURU_GOAL_ANALYSIS);
    duru_engine_run(engine.get(), seconds, 0, 0);
    for (size_t i = 0; i < duru_engine_line_count(engine.get()); i++) {
        const duru_line *line = duru_engine_line(engine.get(), i);
        std::cout << line->move << '\t' << line->score << '\n';
    }
}

} // namespace

int main(int argc, char **argv) {
    try {
        analyse(argc > 1 ? argv[1] : "kalah");
    } catch (const std::exception &failure) {
        std::cerr << failure.what() << '\n';
        return 1;
    }
}
