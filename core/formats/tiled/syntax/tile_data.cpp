#include "core/formats/tiled/syntax/tile_data.h"
#include "core/formats/value_names.h"

#include <QtEndian>

#include <libdeflate.h>
#include <zstd.h>

#include <charconv>
#include <memory>

namespace mapwright {

namespace {

QByteArray decimals(const Raster<quint32>& numbers)
{
    constexpr int maxDigits = 10;
    QByteArray text;
    std::vector<char> line(std::size_t(numbers.width()) * (maxDigits + 1));
    for (int y = numbers.bounds().top(); y <= numbers.bounds().bottom(); ++y) {
        char* end = line.data();
        for (const quint32 number : numbers.row(y)) {
            end = std::to_chars(end, end + maxDigits, number).ptr;
            *end++ = ',';
        }
        text.append(line.data(), end - line.data()).append('\n');
    }
    text.chop(2);
    return text;
}

QByteArray tileElements(const Raster<quint32>& numbers)
{
    QByteArray text;
    for (const quint32 number : numbers.values())
        text += number == 0 ? "<tile/>\n" : "<tile gid=\"" + QByteArray::number(number) + "\"/>\n";
    text.chop(1);
    return text;
}

QByteArray deflated(const QByteArray& raw, Encoding encoding)
{
    constexpr int defaultLevel = 6;
    const std::unique_ptr<libdeflate_compressor, decltype(&libdeflate_free_compressor)> compressor(
        libdeflate_alloc_compressor(defaultLevel), libdeflate_free_compressor);
    if (!compressor)
        throw std::bad_alloc();
    // The gzip wrapper is the longer of the two.
    QByteArray packed(qsizetype(libdeflate_gzip_compress_bound(compressor.get(), raw.size())),
                      Qt::Uninitialized);
    const auto compress =
        encoding == Encoding::Gzip ? libdeflate_gzip_compress : libdeflate_zlib_compress;
    packed.truncate(qsizetype(
        compress(compressor.get(), raw.data(), raw.size(), packed.data(), packed.size())));
    return packed;
}

QByteArray zstandard(const QByteArray& raw)
{
    QByteArray packed(qsizetype(ZSTD_compressBound(raw.size())), Qt::Uninitialized);
    const std::size_t size =
        ZSTD_compress(packed.data(), packed.size(), raw.data(), raw.size(), ZSTD_CLEVEL_DEFAULT);
    if (ZSTD_isError(size) != 0)
        throw std::bad_alloc(); // The buffer fits the worst case, so only allocation can fail.
    packed.truncate(qsizetype(size));
    return packed;
}

} // namespace

QString compressionName(Encoding encoding)
{
    const bool isCompressed =
        encoding == Encoding::Zlib || encoding == Encoding::Gzip || encoding == Encoding::Zstd;
    return isCompressed ? encodingNames[int(encoding)] : QString();
}

QByteArray encodeTileData(const Raster<quint32>& numbers, Encoding encoding)
{
    if (encoding == Encoding::Csv)
        return decimals(numbers);
    if (encoding == Encoding::Xml)
        return tileElements(numbers);
    QByteArray raw(qsizetype(numbers.values().size_bytes()), Qt::Uninitialized);
    qToLittleEndian<quint32>(numbers.values().data(), std::ssize(numbers.values()), raw.data());
    if (encoding == Encoding::Base64)
        return raw.toBase64();
    return (encoding == Encoding::Zstd ? zstandard(raw) : deflated(raw, encoding)).toBase64();
}

} // namespace mapwright
