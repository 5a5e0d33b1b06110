#include "core/themes/sheet_guess.h"

#include <QRegularExpression>

#include <array>
#include <numeric>
#include <optional>
#include <span>

namespace mapwright {

namespace {

constexpr std::array commonTileSides{8, 12, 16, 20, 24, 32, 48, 64, 96, 128};

/// Statistics about the pixel columns, or the pixel rows, of an image.
struct PixelLines {
    /// How much each line differs from the previous line.
    std::vector<double> contrast;
    /// True for each line that has only one colour.
    std::vector<bool> isPlain;

    int count() const { return int(contrast.size()); }
};

int colourDistance(QRgb a, QRgb b)
{
    return std::abs(qRed(a) - qRed(b)) + std::abs(qGreen(a) - qGreen(b)) +
           std::abs(qBlue(a) - qBlue(b)) + std::abs(qAlpha(a) - qAlpha(b));
}

PixelLines columnsOf(const QImage& image)
{
    PixelLines lines{std::vector<double>(image.width()), std::vector<bool>(image.width(), true)};
    const auto row = [&](int y) { return reinterpret_cast<const QRgb*>(image.constScanLine(y)); };
    const QRgb* first = row(0);
    // A sample of the rows is enough for a large image. An odd step samples all parts of a tile.
    const int step = image.height() / 512 | 1;
    for (int y = 0; y < image.height(); y += step) {
        const QRgb* pixels = row(y);
        for (int x = 0; x < image.width(); ++x) {
            lines.contrast[x] += x > 0 ? colourDistance(pixels[x - 1], pixels[x]) : 0;
            if (pixels[x] != first[x])
                lines.isPlain[x] = false;
        }
    }
    return lines;
}

std::array<PixelLines, 2> columnsAndRowsOf(const QImage& image)
{
    const QImage pixels = image.convertToFormat(QImage::Format_ARGB32_Premultiplied);
    return {columnsOf(pixels), columnsOf(pixels.transformed(QTransform(0, 1, 1, 0, 0, 0)))};
}

/// Returns true if two or more tiles fill the length, with only single-colour lines around them.
bool hasGutters(const PixelLines& lines, int side, int margin, int spacing)
{
    const int pitch = side + spacing;
    const int tiles = (lines.count() - margin + spacing) / pitch;
    const int rest = lines.count() - margin + spacing - tiles * pitch;
    if (tiles < 2 || (rest != 0 && rest != margin && rest != spacing))
        return false;
    for (int line = 0; line < lines.count(); ++line) {
        if ((line < margin || (line - margin) % pitch >= side) && !lines.isPlain[line])
            return false;
    }
    return std::ranges::count(lines.isPlain, false) > 0;
}

std::optional<SheetGrid> gridByGutters(const std::array<PixelLines, 2>& axes)
{
    for (const int side : commonTileSides) {
        for (const int spacing : {1, 2, 4}) {
            for (const int margin : {0, 1, 2, 4}) {
                if (hasGutters(axes[0], side, margin, spacing) &&
                    hasGutters(axes[1], side, margin, spacing))
                    return SheetGrid{{side, side}, margin, spacing};
            }
        }
    }
    return std::nullopt;
}

/// Returns the contrast of every `step`th line.
std::vector<double> contrastsAtEvery(const std::array<PixelLines, 2>& axes, QSize step)
{
    std::vector<double> contrasts;
    for (int axis = 0; const int side : {step.width(), step.height()}) {
        const PixelLines& lines = axes.at(axis++);
        for (int line = side; line < lines.count(); line += side)
            contrasts.push_back(lines.contrast[line]);
    }
    return contrasts;
}

/// Returns the mean of contrastsAtEvery().
double contrastAtEvery(const std::array<PixelLines, 2>& axes, QSize step)
{
    const std::vector<double> contrasts = contrastsAtEvery(axes, step);
    return contrasts.empty()
               ? 0
               : std::reduce(contrasts.begin(), contrasts.end()) / double(contrasts.size());
}

/// Returns the smallest tile side whose grid lines have high contrast, or nullopt. At half the true
/// side, every second line has low contrast; at a third of it, most lines have.
std::optional<int> sideByContrast(const std::array<PixelLines, 2>& axes)
{
    const double meanContrast = contrastAtEvery(axes, {1, 1});
    for (const int side : commonTileSides) {
        if (axes[0].count() % side != 0 && axes[1].count() % side != 0)
            continue;
        const std::vector<double> onGrid = contrastsAtEvery(axes, {side, side});
        const auto faint =
            std::ranges::count_if(onGrid, [&](double line) { return line < 0.8 * meanContrast; });
        const double atOddLines =
            2 * contrastAtEvery(axes, {side, side}) - contrastAtEvery(axes, {2 * side, 2 * side});
        if (atOddLines > 1.3 * meanContrast && 5 * faint <= 2 * std::ssize(onGrid) &&
            side <= std::min(axes[0].count(), axes[1].count()))
            return side;
    }
    return std::nullopt;
}

} // namespace

SheetGrid guessGrid(const QImage& sheet, const QString& fileName, QSize defaultTileSize)
{
    const std::array axes = columnsAndRowsOf(sheet);
    if (const std::optional<SheetGrid> grid = gridByGutters(axes))
        return *grid;
    static const QRegularExpression sizePattern(R"((?<!\d)(\d{1,3})[xX×](\d{1,3})(?!\d))");
    const QRegularExpressionMatch match = sizePattern.match(fileName);
    // Smaller numbers are tile counts, as in `blob_7x7`.
    if (const QSize named(match.captured(1).toInt(), match.captured(2).toInt());
        std::min(named.width(), named.height()) >= commonTileSides.front() &&
        named.boundedTo(sheet.size()) == named)
        return {named};
    if (const std::optional<int> side = sideByContrast(axes))
        return {{*side, *side}};
    return {defaultTileSize.boundedTo(sheet.size())};
}

QColor guessTransparentColour(const QImage& sheet)
{
    const QImage image = sheet.convertToFormat(QImage::Format_ARGB32_Premultiplied);
    const std::span pixels(reinterpret_cast<const QRgb*>(image.constBits()),
                           image.sizeInBytes() / sizeof(QRgb));
    const QColor magenta(Qt::magenta);
    const bool isOpaque =
        std::ranges::all_of(pixels, [](QRgb pixel) { return qAlpha(pixel) == 255; });
    return isOpaque && std::ranges::count(pixels, magenta.rgb()) > 0 ? magenta : QColor();
}

double seamContrast(const QImage& picture, QSize tileSize)
{
    return contrastAtEvery(columnsAndRowsOf(picture), (tileSize / 2).expandedTo({1, 1}));
}

} // namespace mapwright
