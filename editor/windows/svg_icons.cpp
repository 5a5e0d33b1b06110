// An image plugin that draws the editor's icons in a Qt that has no SVG module. NanoSVG parses
// them, and QPainter draws their shapes. It knows only plain colours, so it refuses users' files
// instead of drawing them wrongly.

#include <QFile>
#include <QImageIOPlugin>
#include <QPainter>
#include <QPainterPath>

#include <array>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <math.h>
#include <memory>

#define NANOSVG_IMPLEMENTATION
#include <nanosvg.h>

namespace mapwright {

namespace {

QBrush brushOf(const NSVGpaint& paint)
{
    if (paint.type != NSVG_PAINT_COLOR)
        return Qt::NoBrush;
    const auto part = [&](int index) { return int(paint.color >> (8 * index) & 0xff); };
    return QColor(part(0), part(1), part(2), part(3));
}

QPen penOf(const NSVGshape& shape)
{
    constexpr std::array caps{Qt::FlatCap, Qt::RoundCap, Qt::SquareCap};
    constexpr std::array joins{Qt::SvgMiterJoin, Qt::RoundJoin, Qt::BevelJoin};
    return {brushOf(shape.stroke), shape.strokeWidth, Qt::SolidLine, caps.at(shape.strokeLineCap),
            joins.at(shape.strokeLineJoin)};
}

QPainterPath outlineOf(const NSVGshape& shape)
{
    QPainterPath outline;
    outline.setFillRule(shape.fillRule == NSVG_FILLRULE_EVENODD ? Qt::OddEvenFill
                                                                : Qt::WindingFill);
    for (const NSVGpath* path = shape.paths; path; path = path->next) {
        const auto point = [&](int index) {
            return QPointF(path->pts[2 * index], path->pts[2 * index + 1]);
        };
        outline.moveTo(point(0));
        for (int index = 1; index + 2 < path->npts; index += 3)
            outline.cubicTo(point(index), point(index + 1), point(index + 2));
        if (path->closed)
            outline.closeSubpath();
    }
    return outline;
}

class SvgIconHandler : public QImageIOHandler {
public:
    bool canRead() const override { return !device()->atEnd(); }
    bool supportsOption(ImageOption option) const override { return option == ScaledSize; }

    void setOption(ImageOption option, const QVariant& value) override
    {
        if (option == ScaledSize)
            m_size = value.toSize();
    }

    bool read(QImage* image) override
    {
        QByteArray text = device()->readAll();
        const std::unique_ptr<NSVGimage, decltype(&nsvgDelete)> svg(
            nsvgParse(text.data(), "px", 96), &nsvgDelete);
        if (!svg || !svg->shapes)
            return false;
        // A style sheet asks for no size, and its icons are only ever scaled down.
        constexpr int unsizedScale = 4;
        const QSize size =
            m_size.isValid() ? m_size : QSizeF(svg->width, svg->height).toSize() * unsizedScale;
        *image = QImage(size, QImage::Format_ARGB32_Premultiplied);
        image->fill(Qt::transparent);
        QPainter painter(image);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.scale(size.width() / svg->width, size.height() / svg->height);
        for (const NSVGshape* shape = svg->shapes; shape; shape = shape->next) {
            const QPainterPath outline = outlineOf(*shape);
            painter.fillPath(outline, brushOf(shape->fill));
            painter.strokePath(outline, penOf(*shape));
        }
        return true;
    }

private:
    QSize m_size;
};

} // namespace

class SvgIconPlugin : public QImageIOPlugin {
    Q_OBJECT
    Q_PLUGIN_METADATA(IID QImageIOHandlerFactoryInterface_iid FILE "svg_icons.json")

public:
    Capabilities capabilities(QIODevice* device, const QByteArray& format) const override
    {
        const auto* file = qobject_cast<QFile*>(device);
        const bool isIcon = file ? file->fileName().startsWith(u':') : device != nullptr;
        return format == "svg" && isIcon ? CanRead : Capabilities();
    }

    QImageIOHandler* create(QIODevice* device, const QByteArray& format) const override
    {
        auto* handler = new SvgIconHandler;
        handler->setDevice(device);
        handler->setFormat(format);
        return handler;
    }
};

} // namespace mapwright

#include "svg_icons.moc"
