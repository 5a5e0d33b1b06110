#include "editor/features/recipes/example_button.h"

#include "core/formats/project/preset_files.h"
#include "core/formats/text_map.h"
#include "core/model/shown_objects.h"
#include "editor/ui/widgets/attempt.h"
#include "editor/ui/widgets/basics.h"
#include "editor/ui/widgets/overlay_painter.h"

#include <QFileDialog>
#include <QMenu>

namespace mapwright {

namespace {

/// Returns the terrain and entities of `cells` as text, with `?` in the rest of their bounding box.
QString exampleText(const Legend& legend, const Level& level, const QRegion& cells)
{
    // One cell over the limit is enough for the example to be rejected.
    const QSize maxSize(Parameter::exampleSide + 1, Parameter::exampleSide + 1);
    const QRect box(cells.boundingRect().topLeft(), cells.boundingRect().size().boundedTo(maxSize));
    Raster<Cell> terrain = level.terrain(box);
    terrain.moveTo({});
    QList<std::u32string> rows;
    for (const QString& row : formatTextMap(legend, terrain, {}))
        rows.append(row.toStdU32String());
    const auto put = [&](QPoint cell, char32_t character) {
        rows[cell.y() - box.top()][cell.x() - box.left()] = character;
    };
    for (const MapObject* entity : entitiesOf(legend, level)) {
        // An entity with a role is not learned, and would hide the terrain under it.
        const EntityType* type = legend.entityType(entity->type);
        if (type && type->role == EntityType::Role::None && !type->isProp &&
            box.contains(entity->cell()))
            put(entity->cell(), type->character);
    }
    for (const QRect& rect : QRegion(box) - cells)
        forEachCell(rect, [&](QPoint cell) { put(cell, Legend::untouchedCharacter); });
    QStringList lines;
    for (const std::u32string& row : std::as_const(rows))
        lines.append(QString::fromStdU32String(row));
    return lines.join(u'\n');
}

} // namespace

ExampleButton::ExampleButton(Parameter parameter, Field field, Workspace& workspace)
    : m_parameter(std::move(parameter)), m_field(std::move(field)), m_workspace(workspace)
{
    setAccessibleName(m_field.label);
    setToolTip(plainToolTip(m_field.help));
    setProperty("role", "framed");
    setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    setIconSize({48, 48});
    setPopupMode(InstantPopup);
    setMenu(new QMenu(this));
    connect(menu(), &QMenu::aboutToShow, this, &ExampleButton::fillMenu);
}

void ExampleButton::refresh()
{
    const QString text = m_field.get().toString();
    if (std::exchange(m_shown, text) == text)
        return;
    const Legend& legend = m_workspace.legend();
    const QStringList rows = text.split(u'\n');
    const QSize size(int(std::ranges::max(rows, {}, &QString::size).toUcs4().size()),
                     int(rows.size()));
    QImage picture(size, QImage::Format_RGB32);
    picture.fill(voidColour);
    for (int y = 0; y < size.height(); ++y) {
        for (int x = 0; const char32_t character : rows[y].toUcs4().mid(0, size.width())) {
            if (const Terrain* terrain = legend.terrainFor(character))
                picture.setPixelColor(x, y, terrain->colour);
            else if (const EntityType* type = legend.entityTypeFor(character))
                picture.setPixelColor(x, y, type->colour);
            ++x;
        }
    }
    setIcon(QPixmap::fromImage(picture.scaled(iconSize() * 2, Qt::KeepAspectRatio)));
    setText(Tr::tr("%1×%2 cells\nChange…").arg(size.width()).arg(size.height()));
}

void ExampleButton::fillMenu()
{
    menu()->clear();
    const QRegion selected = m_workspace.selection().cells() & m_workspace.level().bounds();
    menu()
        ->addAction(Tr::tr("From the selection"), this,
                    [this, selected] { take(m_workspace.level(), selected); })
        ->setEnabled(!selected.isEmpty());
    for (const Level& level : m_workspace.project().levels) {
        if (level.id != m_workspace.level().id)
            menu()->addAction(Tr::tr("From the level \"%1\"").arg(withoutMnemonic(level.name)),
                              this, [this, level] { take(level, level.bounds()); });
    }
    menu()->addAction(Tr::tr("From a file…"), this, &ExampleButton::askForFile);
    menu()->addAction(Tr::tr("The generator's own"), this,
                      [this] { m_field.set(m_parameter.defaultValue, Document::noMerge); });
}

void ExampleButton::askForFile()
{
    const QString path = QFileDialog::getOpenFileName(
        window(), m_field.label, m_workspace.document().folder(), Tr::tr("Text maps") + " (*.txt)");
    if (path.isEmpty())
        return;
    attempt(*window(), Tr::tr("The file could not be opened."), [&] {
        m_field.set(readExample(path, m_parameter, m_workspace.legend()), Document::noMerge);
    });
}

void ExampleButton::take(const Level& level, const QRegion& cells)
{
    const Legend& legend = m_workspace.legend();
    const QString text = exampleText(legend, level, cells);
    try {
        m_field.set(m_parameter.checked(text, legend), Document::noMerge);
    } catch (const Error& error) {
        emit m_workspace.statusMessage(error.message());
    }
}

} // namespace mapwright
