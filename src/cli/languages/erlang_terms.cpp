#include "cli/languages/erlang_terms.hpp"

#define ZLIB_CONST
#include <zlib.h>

#include <array>
#include <memory>
#include <string>
#include <string_view>

#include "quote/core/error.hpp"
#include "quote/core/text.hpp"
#include "quote/erlang.hpp"
#include "quote/erlang/abstract.hpp"

namespace quote::cli {
namespace {

using namespace quote::literals;

/// Takes both zlib's and gzip's framing.
std::string inflated(std::string_view bytes, std::string_view name) {
    z_stream stream{};
    stream.next_in = reinterpret_cast<const Bytef*>(bytes.data());
    stream.avail_in = static_cast<uInt>(bytes.size());
    int status = inflateInit2(&stream, MAX_WBITS + 32);
    const std::unique_ptr<z_stream, int (*)(z_streamp)> ending(&stream, inflateEnd);
    std::string result;
    std::array<char, 1 << 16> part;
    while (status == Z_OK && result.size() <= Source::max_size) {
        stream.next_out = reinterpret_cast<Bytef*>(part.data());
        stream.avail_out = part.size();
        status = inflate(&stream, Z_NO_FLUSH);
        result.append(part.data(), part.size() - stream.avail_out);
    }
    if (status == Z_STREAM_END) return result;
    throw Error(formatted("{}: its compressed data is {}", name,
                          status == Z_OK ? "too large" : "damaged or cut short"));
}

erlang::Exprs terms_in(const Source& file) {
    // The format's version and the tag for compression, which the size follows.
    constexpr std::string_view compressed = "\x83P";
    constexpr std::size_t header = compressed.size() + 4;
    const std::string_view bytes = file.text();
    if (!bytes.starts_with(compressed) || bytes.size() < header) return erlang::parse_terms(file);
    return erlang::parse_terms(
        Source(std::string(file.name()),
               compressed.front() + inflated(bytes.substr(header), file.name())));
}

/// Empty if there is none. A chunk has its name and its size, and is padded to four bytes.
std::string_view beam_chunk(std::string_view beam, std::string_view wanted) {
    for (std::size_t at = 12; at + 8 <= beam.size();) {
        std::size_t size = 0;
        for (const char byte : beam.substr(at + 4, 4)) {
            size = size << 8 | static_cast<unsigned char>(byte);
        }
        if (beam.substr(at, 4) == wanted) return beam.substr(at + 8, size);
        at += 8 + (size + 3) / 4 * 4;
    }
    return {};
}

erlang::Exprs terms_in_beam(std::string_view beam, const std::string& name) {
    const erlang::Exprs information = terms_in(Source(name, std::string(beam_chunk(beam, "Dbgi"))));
    erlang::Exprs forms;
    erlang::Expr options;
    if (information.size() == 1 &&
        erlang::expr<"{debug_info_v1, erl_abstract_code, {[$list:forms$], $options$}}">.match(
            information.front(), "forms"_h = forms, "options"_h = options)) {
        return forms;
    }
    throw Error(formatted("{} holds no Erlang code; compile it with +debug_info", name));
}

} // namespace

erlang::Exprs abstract_terms(const Source& file) {
    const std::string name(file.name());
    const Source plain =
        file.text().starts_with("\x1F\x8B") ? Source(name, inflated(file.text(), name)) : file;
    const std::string_view bytes = plain.text();
    const bool is_beam =
        bytes.size() >= 12 && bytes.starts_with("FOR1") && bytes.substr(8, 4) == "BEAM";
    return is_beam ? terms_in_beam(bytes, name) : terms_in(plain);
}

} // namespace quote::cli
