#include "core/formats/tiled/read/source.h"

#include "core/base/file_io.h"
#include "core/base/limits.h"
#include "core/base/tr.h"
#include "core/formats/paths.h"
#include "core/formats/tiled/syntax/syntax.h"
#include "core/render/image_reader.h"

#include <QBuffer>
#include <QImageReader>

namespace mapwright::tiled {

namespace {

Element parseFile(const Import& import, const QString& path, const QString& rootName)
{
    if (isImageFile(path) && QFileInfo(path).isFile()) {
        throw Error(readImageSize(path).isValid() ? Tr::tr("this is an image, not a Tiled file")
                                                  : imageFailure(path));
    }
    const QByteArray bytes =
        import.contents.contains(path) ? import.contents[path] : readFile(path);
    Element root = isJsonFile(path, bytes) ? parseJson(bytes, rootName) : parseXml(bytes);
    if (root.name == rootName)
        return root;
    if (rootName == u"map")
        throw Error(Tr::tr("this is not a Tiled map"));
    throw Error(rootName == u"tileset" ? Tr::tr("this is not a Tiled tileset")
                                       : Tr::tr("this is not a Tiled template"));
}

/// Returns the size from the image's header, or an invalid size if it cannot be read.
QSize measure(const ImageSource& image)
{
    if (!image.path.isEmpty())
        return isPresent(image.path) ? readImageSize(image.path) : QSize();
    QBuffer buffer;
    buffer.setData(image.data);
    return QImageReader(&buffer).size();
}

} // namespace

Source::Source(Import& import, const QString& path, const QString& rootName, bool isReferenced)
    : m_import(import), m_folder(QFileInfo(path).absoluteDir()),
      m_warningPrefix(isReferenced ? QDir::toNativeSeparators(path) + ": " : QString()),
      m_root(parseFile(import, path, rootName))
{
    m_root.pass({"version", "tiledversion"});
}

const QList<PropertyType>& Source::propertyTypes() const
{
    if (!m_types) {
        m_types = readPropertyTypes(m_folder, m_import.warnings);
        m_import.warnings.removeDuplicates();
    }
    return *m_types;
}

const Property* Source::classMember(const QString& className, const QString& memberName) const
{
    const PropertyType* type = findBy(propertyTypes(), &PropertyType::name, className);
    return type ? findBy(type->members, &Property::name, memberName) : nullptr;
}

QString Source::pathIn(const Element& element, const QString& key) const
{
    return resolvePath(element.text(key), m_folder);
}

ImageSource Source::image(const Element& element) const
{
    ImageSource image{.path = pathIn(element, "source"),
                      .transparentColour = element.colour("trans")};
    element.pass({"format"});
    if (const Element* data = image.path.isEmpty() ? element.child("data") : nullptr) {
        data->choice("encoding", {"base64"});
        image.data = QByteArray::fromBase64(data->content);
    }
    const QSize stated(element.integerOr("width", 0, -1, limits::imageSide),
                       element.integerOr("height", 0, -1, limits::imageSide));
    image.statedSize = stated.isEmpty() ? QSize() : stated;
    const QSize measured = measure(image);
    image.size = measured.isValid() ? measured : image.statedSize;
    if (!limits::isWithinImageLimits(image.size))
        element.fail(imageLimitMessage());
    if (measured.isValid())
        return image;
    if (!image.path.isEmpty())
        warn(element, Tr::tr("the image %1 cannot be read: %2")
                          .arg(QDir::toNativeSeparators(image.path), imageFailure(image.path)));
    else if (!image.data.isEmpty())
        warn(element, Tr::tr("the image stored here cannot be read"));
    return image;
}

void Source::warn(const Element& element, const QString& message) const
{
    m_import.warnings.append(m_warningPrefix + element.placed(message));
}

void Source::warnOfUnread() const
{
    QSet<QString> named;
    warnOfUnread(m_root, named);
}

void Source::warnOfUnread(const Element& element, QSet<QString>& named) const
{
    const auto name = [&](const Element& place, const QString& part) {
        const QString message = Tr::tr("\"%1\" in \"%2\" is not kept").arg(part, element.name);
        if (!named.contains(message))
            warn(place, message);
        named.insert(message);
    };
    for (const Element::Attribute& attribute : element.attributes) {
        if (!attribute.isRead)
            name(element, attribute.name);
    }
    for (const Element& child : element.children) {
        if (child.isRead)
            warnOfUnread(child, named);
        else
            name(child, child.name);
    }
}

bool isJsonFile(const QString& path, const QByteArray& bytes)
{
    return QStringList{"tmj", "tsj", "tj", "json"}.contains(QFileInfo(path).suffix().toLower()) ||
           QByteArrayView(bytes).trimmed().startsWith('{');
}

bool isPresent(const QString& path)
{
    const QFileInfo file(path);
    return file.isAbsolute() && file.isFile() && file.isReadable();
}

} // namespace mapwright::tiled
