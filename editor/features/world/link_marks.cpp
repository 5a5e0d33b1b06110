#include "editor/features/world/link_marks.h"

#include "core/edit/references.h"
#include "core/grid/steps.h"
#include "core/model/paint_index.h"
#include "core/model/world_geometry.h"
#include "core/movement/placement.h"
#include "editor/document/level_actions.h"
#include "editor/ui/canvas/canvas.h"
#include "editor/ui/widgets/overlay_painter.h"
#include <algorithm>

namespace mapwright {

LinkMarks::LinkMarks(const WindowParts& parts) : QObject(&parts.canvas), m_context(parts.context)
{
    parts.canvas.addOverlay([this](OverlayPainter& overlay) { paint(overlay); });
    connect(&parts.canvas, &Canvas::hovered, this,
            [this](std::optional<QPoint> cell) { m_hovered = cell; });
    m_context.workspace.on(Workspace::Content | Workspace::CurrentLevel, this,
                           [this] { m_marks.reset(); });
}

const QList<LinkMarks::Mark>& LinkMarks::marks() const
{
    if (m_marks)
        return *m_marks;
    QList<Mark> found;
    const Level& level = m_context.workspace.level();
    if (m_context.workspace.target().isLevel()) {
        addLinks(found);
        addReferences(found);
    }
    for (Mark& mark : found)
        mark.at = Projection(level).objectsToPixels().inverted().map(pixelOfSpot(level, mark.here) -
                                                                     gridOffsetOf(level));
    return m_marks.emplace(found);
}

void LinkMarks::addLinks(QList<Mark>& marks) const
{
    const Project& project = m_context.workspace.project();
    const int levelId = m_context.workspace.level().id;
    for (const ShownLink& shown : shownLinksOf(project, levelId)) {
        const WorldLink& link = shown.link;
        if (shown.from && link.from.level == levelId)
            marks.append({*shown.from, shown.to,
                          (link.isTwoWay ? "↔ " : "→ ") + describeEnd(project, link.to),
                          shown.colour(), link});
        if (shown.to && link.to.level == levelId)
            marks.append({*shown.to, shown.from,
                          (link.isTwoWay ? "↔ " : "← ") + describeEnd(project, link.from),
                          shown.colour(), link});
    }
    // Where one link arrives and another leaves, the one that leaves is followed.
    std::ranges::stable_partition(marks,
                                  [](const Mark& mark) { return !mark.text.startsWith(u'←'); });
}

void LinkMarks::addReferences(QList<Mark>& marks) const
{
    const Project& project = m_context.workspace.project();
    const Level& level = m_context.workspace.level();
    const auto add = [&](const LinkSpot& here, const Property& property) {
        const std::optional<LevelObject> target =
            findReferenced(project, level, Reference::in(property));
        const auto there =
            target ? std::optional(LinkSpot{target->level, target->ref}) : std::nullopt;
        const bool isWarp = std::ranges::any_of(std::as_const(marks), [&](const Mark& mark) {
            return mark.here == here && mark.there == there;
        });
        if (!isWarp)
            marks.append({here, there,
                          property.name + " → " +
                              describeEnd(project, {property.level, property.value.toInt()}),
                          there ? warpColour : brokenLinkColour});
    };
    forEachLayer(level.layers, [&](const Layer& layer) {
        const auto* objects = layer.as<ObjectLayer>();
        for (const MapObject* object :
             objects ? pointingPaint(*objects) : QList<const MapObject*>()) {
            forEachProperty(object->properties, [&](const Property& property) {
                if (property.type == Property::Type::Object && property.level != 0)
                    add({level.id, ObjectRef::to(layer.id, *object)}, property);
            });
        }
    });
}

bool LinkMarks::isSelected(const Mark& mark) const
{
    return mark.here.object &&
           m_context.workspace.selection().objects().contains(*mark.here.object);
}

QList<WorldLink> LinkMarks::selectedLinks() const
{
    QList<WorldLink> links;
    for (const Mark& mark : marks()) {
        if (isSelected(mark) && mark.link &&
            m_context.workspace.project().world.links.contains(*mark.link))
            links.append(*mark.link);
    }
    return links;
}

void LinkMarks::follow()
{
    Workspace& workspace = m_context.workspace;
    const QPointF pointer = middleOf(m_hovered.value_or(workspace.level().bounds().center()));
    const Mark mark = *std::ranges::min_element(marks(), {}, [&](const Mark& each) {
        return isSelected(each) ? -1.0 : QLineF(each.at, pointer).length();
    });
    if (!mark.there) {
        emit workspace.statusMessage(Tr::tr("The other end is missing."));
    } else if (mark.there->object) {
        m_context.tools.choose("objects");
        goToObject(workspace, {mark.there->level, *mark.there->object});
    } else {
        workspace.setLevel(mark.there->level);
        emit workspace.jumpRequested(mark.there->cell.value_or(
            edgeCells(workspace.level().size, mark.there->side.value_or(0)).center()));
    }
}

void LinkMarks::paint(OverlayPainter& overlay) const
{
    constexpr int textSize = 11;
    QHash<QPoint, int> labelsAt;
    for (const Mark& mark : marks()) {
        const QString text = mark.text.left(60);
        QPointF at = mark.at;
        const double radius = overlay.cellSize() * 0.75 + 4; // Outside the checks' rings.
        double drop = radius + textSize;
        if (mark.here.side) {
            overlay.outline(edgeCells(m_context.workspace.level().size, *mark.here.side),
                            mark.colour, Qt::DashLine);
            const QPointF inward = -QPointF(sideSteps[*mark.here.side]) / overlay.cellSize();
            at += QPointF(inward.x() * (radius + 3.2 * double(text.size())), inward.y() * 2 * drop);
            drop = 0;
        } else {
            overlay.ring(at, radius, mark.colour);
        }
        if (overlay.cellSize() >= 6)
            overlay.label(at, text, textSize, drop + (textSize + 4) * labelsAt[at.toPoint()]++);
    }
}

} // namespace mapwright
