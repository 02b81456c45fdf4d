// So that a plain c++ command links it, with no library.
#define FMT_HEADER_ONLY 1

#include <fmt/core.h>

#include <cstdio>
#include <string_view>
#include <vector>

#include "erlang_codecs.hpp"
#include "ocaml_codecs.hpp"
#include "parser.hpp"

int main(int count, char** words) try {
    const std::vector<std::string_view> arguments(words, words + count);
    const bool ocaml = count == 3 && arguments[2] == "ocaml";
    const bool erlang = count == 4 && arguments[2] == "erlang";
    if (!ocaml && !erlang) {
        std::fputs("Usage: idlc SCHEMA ocaml\n       idlc SCHEMA erlang MODULE\n", stderr);
        return 2;
    }
    const idl::Schema schema = idl::Parser(quote::Source::read(words[1])).parse();
    const std::string code =
        ocaml ? quote::ocaml::to_string(idl::OcamlCodecs(schema).module())
              : quote::erlang::to_string(idl::ErlangCodecs(schema).module(arguments[3]));
    if (std::fputs(code.c_str(), stdout) == EOF || std::fflush(stdout) == EOF) {
        std::perror("idlc: cannot write");
        return 1;
    }
    return 0;
} catch (const quote::Error& error) {
    fmt::print(stderr, "{}\n", error.what());
    return 1;
}
