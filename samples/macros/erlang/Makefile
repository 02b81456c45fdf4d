# Run with: make

run: _build/demo.beam
	@erl -noshell -pa _build -run demo main -run init stop

_build/demo.erl: demo.erl
	@mkdir -p _build
	@quotec expand $< -o $@ --depfile _build/demo.d

_build/demo.beam: _build/demo.erl
	@erlc -Werror -o _build $<

.PHONY: run
-include _build/demo.d
