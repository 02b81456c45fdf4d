# Generates an OCaml and an Erlang module from one list, again whenever the list changes.
cmake_minimum_required(VERSION 3.21)
project(colours LANGUAGES CXX)

find_package(quote REQUIRED COMPONENTS quotec)

quote_generate(OUTPUT colour.ml COMMAND variant colours.txt TARGET colour_ocaml)
quote_generate(OUTPUT colour.erl COMMAND variant colours.txt --module colour TARGET colour_erlang)
