#include "layer_data.hpp"

#include <fmt/format.h>
#include <zlib.h>
#include <zstd.h>
#include <zstd_errors.h>

#include <algorithm>
#include <charconv>

extern "C" {
#include <b64/cdecode.h>
}

#include "inkhop/tiled/tile_choices.hpp"

namespace inkhop {
namespace {

constexpr std::string_view data_spacing = " \t\r\n";

MapError too_many_tiles(std::size_t count) {
    return MapError(fmt::format("it holds more than the {} tiles that its size needs", count));
}

MapError damaged_data(std::string_view kind) {
    return MapError(fmt::format("its {} data is damaged or cut off", kind));
}

std::string from_base64(std::string_view text) {
    // The library passes over what is not base64.
    const auto is_base64 = [](char c) {
        return is_ascii_letter(static_cast<unsigned char>(c)) || (c >= '0' && c <= '9') || c == '+' || c == '/' ||
               c == '=' || data_spacing.find(c) != std::string_view::npos;
    };
    if (!std::all_of(text.begin(), text.end(), is_base64)) throw damaged_data("base64");
    std::string bytes(text.size() + 1, '\0');
    base64_decodestate state;
    base64_init_decodestate(&state);
    bytes.resize(static_cast<std::size_t>(
        base64_decode_block(text.data(), static_cast<int>(text.size()), bytes.data(), &state)));
    return bytes;
}

std::string from_zlib(std::string packed, std::string_view kind, std::size_t count) {
    std::string bytes(count * sizeof(Gid) + 1, '\0');
    z_stream stream{};
    stream.next_in = reinterpret_cast<Bytef*>(packed.data());
    stream.avail_in = static_cast<uInt>(packed.size());
    stream.next_out = reinterpret_cast<Bytef*>(bytes.data());
    stream.avail_out = static_cast<uInt>(bytes.size());
    constexpr int zlib_or_gzip = MAX_WBITS + 32;
    if (inflateInit2(&stream, zlib_or_gzip) != Z_OK) throw std::bad_alloc();
    const int status = inflate(&stream, Z_FINISH);
    inflateEnd(&stream);
    if (stream.avail_out == 0) throw too_many_tiles(count);
    if (status != Z_STREAM_END) throw damaged_data(kind);
    bytes.resize(stream.total_out);
    return bytes;
}

std::string from_zstd(std::string_view packed, std::size_t count) {
    std::string bytes(count * sizeof(Gid), '\0');
    const std::size_t size = ZSTD_decompress(bytes.data(), bytes.size(), packed.data(), packed.size());
    if (ZSTD_getErrorCode(size) == ZSTD_error_dstSize_tooSmall) throw too_many_tiles(count);
    if (ZSTD_isError(size) != 0) throw damaged_data("zstd");
    bytes.resize(size);
    return bytes;
}

std::vector<Gid> gids_in_base64(std::string_view text, const std::string& compression, std::size_t count) {
    std::string bytes = from_base64(text);
    if (compression == "zlib" || compression == "gzip") {
        bytes = from_zlib(std::move(bytes), compression, count);
    } else if (compression == "zstd") {
        bytes = from_zstd(bytes, count);
    } else if (!compression.empty()) {
        throw MapError(fmt::format("its compression is {}, and not zlib, gzip or zstd", in_quotes(compression)));
    }
    if (bytes.size() % sizeof(Gid) != 0) throw damaged_data("base64");
    std::vector<Gid> gids(bytes.size() / sizeof(Gid));
    for (std::size_t at = 0; at < bytes.size(); ++at) {
        gids[at / sizeof(Gid)] |= Gid{static_cast<unsigned char>(bytes[at])} << (at % sizeof(Gid) * 8);
    }
    return gids;
}

std::vector<Gid> gids_in_csv(std::string_view text) {
    constexpr std::string_view between = ", \t\r\n";
    std::vector<Gid> gids;
    for (std::size_t at = text.find_first_not_of(between); at != text.npos; at = text.find_first_not_of(between, at)) {
        const std::string_view cell = text.substr(at, text.find_first_of(between, at) - at);
        const auto [end, error] = std::from_chars(cell.data(), cell.data() + cell.size(), gids.emplace_back());
        if (error != std::errc() || end != cell.data() + cell.size()) {
            throw MapError(fmt::format("{} is not a tile's ID", in_quotes(cell)));
        }
        at += cell.size();
    }
    return gids;
}

}  // namespace

std::vector<Gid> decode_tiles(const Node& data, const Node& layer, std::size_t count) {
    const std::string encoding = text_of(field_of(layer, "encoding"));
    std::vector<Gid> gids;
    if (data.is_array()) {
        gids.reserve(data.size());
        for (const Node& value : data) gids.push_back(gid_of(value));
    } else if (encoding == "base64") {
        gids = gids_in_base64(text_of(data), text_of(field_of(layer, "compression")), count);
    } else if (encoding == "csv" || encoding.empty()) {
        gids = gids_in_csv(text_of(data));
    } else {
        throw MapError(fmt::format("its encoding is {}, and not csv or base64", in_quotes(encoding)));
    }
    if (gids.size() > count) throw too_many_tiles(count);
    if (gids.size() < count) {
        throw MapError(fmt::format("it holds {} of the {} tiles that its size needs", gids.size(), count));
    }
    return gids;
}

}  // namespace inkhop
