#include "core/base/error.h"
#include "core/base/tr.h"
#include "core/formats/tiled/syntax/tile_data.h"

#include <QtEndian>

#include <libdeflate.h>
#include <zstd.h>
#include <zstd_errors.h>

#include <charconv>
#include <memory>

namespace mapwright {

namespace {

qsizetype cellCount(const QRect& cells)
{
    return qsizetype(cells.width()) * cells.height();
}

void requireCount(qsizetype found, const QRect& cells)
{
    if (found != cellCount(cells)) {
        throw Error(
            Tr::tr("the data holds %n tile(s), but %1×%2 cells need %3", nullptr, int(found))
                .arg(cells.width())
                .arg(cells.height())
                .arg(cellCount(cells)));
    }
}

[[noreturn]] void refuseValue(qsizetype index, const QRect& cells)
{
    throw Error(Tr::tr("cell %1,%2 does not hold a tile number")
                    .arg(cells.x() + index % cells.width())
                    .arg(cells.y() + index / cells.width()));
}

bool isCsvSpace(char character)
{
    return character == ' ' || character == '\n' || character == '\r' || character == '\t';
}

Raster<quint32> fromDecimals(QByteArrayView text, const QRect& cells)
{
    text = text.trimmed();
    if (text.endsWith(','))
        text.chop(1);
    requireCount(text.isEmpty() ? 0 : text.count(',') + 1, cells);
    Raster<quint32> numbers(cells);
    const char* at = text.begin();
    const char* const end = text.end();
    for (quint32& number : numbers.values()) {
        while (at != end && isCsvSpace(*at))
            ++at;
        const std::from_chars_result read = std::from_chars(at, end, number);
        at = read.ptr;
        // A script may write 1 as 1.0.
        if (at != end && *at == '.')
            at = std::find_if(at + 1, end, [](char digit) { return digit != '0'; });
        while (at != end && isCsvSpace(*at))
            ++at;
        if (read.ec != std::errc() || (at != end && *at++ != ','))
            refuseValue(&number - numbers.values().data(), cells);
    }
    return numbers;
}

/// Decompresses the data. Like Tiled, accepts both zlib and gzip data under either name.
QByteArray inflated(const QByteArray& packed, Encoding encoding, qsizetype maxSize)
{
    QByteArray raw(maxSize, Qt::Uninitialized);
    std::size_t size = 0;
    bool isValid = false;
    bool overflows = false;
    if (encoding == Encoding::Zstd) {
        size = ZSTD_decompress(raw.data(), maxSize, packed.data(), packed.size());
        isValid = ZSTD_isError(size) == 0;
        overflows = ZSTD_getErrorCode(size) == ZSTD_error_dstSize_tooSmall;
    } else {
        const std::unique_ptr<libdeflate_decompressor, decltype(&libdeflate_free_decompressor)>
            decompressor(libdeflate_alloc_decompressor(), libdeflate_free_decompressor);
        if (!decompressor)
            throw std::bad_alloc();
        const auto decompress =
            packed.startsWith("\x1f\x8b") ? libdeflate_gzip_decompress : libdeflate_zlib_decompress;
        const libdeflate_result result = decompress(decompressor.get(), packed.data(),
                                                    packed.size(), raw.data(), maxSize, &size);
        isValid = result == LIBDEFLATE_SUCCESS;
        overflows = result == LIBDEFLATE_INSUFFICIENT_SPACE;
    }
    if (overflows)
        throw Error(
            Tr::tr("the data inflates to more than the %1 bytes that its cells need").arg(maxSize));
    if (!isValid)
        throw Error(Tr::tr("the data is not valid %1").arg(compressionName(encoding)));
    raw.truncate(qsizetype(size));
    return raw;
}

} // namespace

Raster<quint32> decodeTileData(const QByteArray& text, Encoding encoding, const QRect& cells)
{
    if (encoding == Encoding::Csv || encoding == Encoding::Xml)
        return fromDecimals(text, cells);
    const auto decoded = QByteArray::fromBase64Encoding(text.simplified().replace(' ', ""),
                                                        QByteArray::AbortOnBase64DecodingErrors);
    if (!decoded)
        throw Error(Tr::tr("the data is not valid %1").arg("base64"));
    constexpr qsizetype numberSize = sizeof(quint32);
    const QByteArray raw = encoding == Encoding::Base64
                               ? *decoded
                               : inflated(*decoded, encoding, cellCount(cells) * numberSize);
    if (raw.size() % numberSize != 0)
        throw Error(Tr::tr("the data ends in the middle of a tile"));
    requireCount(raw.size() / numberSize, cells);
    Raster<quint32> numbers(cells);
    qFromLittleEndian<quint32>(raw.data(), cellCount(cells), numbers.values().data());
    return numbers;
}

Raster<quint32> decodeTileData(const QJsonArray& numbers, const QRect& cells)
{
    requireCount(numbers.size(), cells);
    Raster<quint32> result(cells);
    const std::span<quint32> values = result.values();
    for (qsizetype index = 0; index < std::ssize(values); ++index) {
        const qint64 number = numbers.at(index).toInteger(-1);
        if (!std::in_range<quint32>(number))
            refuseValue(index, cells);
        values[index] = quint32(number);
    }
    return result;
}

} // namespace mapwright
