# The short way in. CMake does the building.
#
#   make            build/duru and libduru
#   make play       a game in the terminal
#   make test       the C and command-line tests
#   make site       the page, and build/duru with it inside; `make serve` then runs it
#   make mpi        build/duru-mpi, for long solves on many machines
#   make test-all   linters, sanitizers, other processors, the browser and packaging as well;
#                   CHECKS="format tidy" runs just those of scripts/checks/
#   make install    into PREFIX, under DESTDIR
#   make package    build/duru_VERSION_ARCHITECTURE.deb, with the page
#
# All but `make` and `make install` first install the Debian packages that they lack.

PREFIX ?= /usr/local

.PHONY: all play test site serve mpi test-all install package clean
.NOTPARALLEL:

all:
	@scripts/dependencies.sh --list build
	@scripts/build.sh duru libduru manual

play:
	@scripts/dependencies.sh build manual
	@scripts/build.sh duru
	@build/duru play

test:
	@scripts/dependencies.sh build manual test
	@scripts/build.sh all
	@ctest --test-dir build --parallel "$$(getconf _NPROCESSORS_ONLN)" --output-on-failure --no-tests=error

site:
	@scripts/dependencies.sh build manual wasm
	@scripts/site.sh
	@scripts/build.sh duru libduru

serve: site
	@build/duru serve

mpi:
	@scripts/dependencies.sh build mpi
	@scripts/build.sh duru-mpi

test-all:
	@scripts/dependencies.sh --all
	@scripts/check.sh $(CHECKS)

install: all
	@DESTDIR="$(DESTDIR)" cmake --install build --prefix "$(PREFIX)"
	@if [ -z "$(DESTDIR)" ] && [ -w /etc/ld.so.cache ]; then ldconfig; fi

package: site
	@scripts/dependencies.sh package
	@scripts/build.sh manual
	@cd build && cpack

clean:
	rm -rf build
