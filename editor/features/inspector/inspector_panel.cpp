#include "editor/features/inspector/inspector_panel.h"

#include "core/edit/object_geometry.h"
#include "core/edit/object_view.h"
#include "core/model/inherited_properties.h"
#include "editor/features/inspector/inspector_rows.h"
#include "editor/features/inspector/points_tool.h"
#include "editor/ui/widgets/basics.h"
#include "editor/ui/widgets/bindings.h"
#include "editor/ui/widgets/legend_icons.h"

#include "editor/features/inspector/object_references.h"
#include <QScrollArea>

namespace mapwright {

InspectorPanel::InspectorPanel(Context& context, const Commands& commands)
    : m_context(context), m_workspace(context.workspace), m_resize(commands["level.resize"]),
      m_tabs(new QTabBar), m_form(new Form)
{
    m_tabs->setAccessibleName(Tr::tr("What to inspect"));
    for (const QString& title : {Tr::tr("Object"), Tr::tr("Layer"), Tr::tr("Level")})
        m_tabs->addTab(title);
    m_tabs->setCurrentIndex(LevelSubject);
    m_tabs->setFocusPolicy(Qt::StrongFocus); // So that a click commits the text typed in a field.
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(m_tabs);
    layout->addWidget(scrolling(m_form), 1);

    connect(m_tabs, &QTabBar::currentChanged, this, &InspectorPanel::sync);
    m_workspace.on(Workspace::Selection, this, [this] {
        if (!m_workspace.selection().objects().isEmpty())
            m_tabs->setCurrentIndex(ObjectSubject);
    });
    m_workspace.on(Workspace::Content | Workspace::Selection | Workspace::CurrentLayer |
                       Workspace::CurrentLevel | Workspace::Options,
                   this, [this] { sync(); });
}

void InspectorPanel::sync()
{
    // In a prefab, only the entities can be inspected.
    m_tabs->setHidden(m_workspace.prefab() != nullptr);
    if (m_workspace.prefab())
        m_tabs->setCurrentIndex(ObjectSubject);
    const int subject = m_tabs->currentIndex();
    const QList<ObjectRef>& objects = m_workspace.selection().objects();
    QVariantList structure{subject, m_workspace.target().isPrefab(), m_workspace.target().id};
    if (subject == ObjectSubject)
        structure << objects.size() << objects.value(0).id << objects.value(0).origin
                  << entityItemStructure(m_workspace) << showsPixels(m_workspace)
                  << selectedObjects(m_workspace).read().link->path
                  << int(selectedObjects(m_workspace).read().shape)
                  << legendStructure(m_workspace.project(), m_workspace.level());
    if (subject == LayerSubject)
        structure << m_workspace.layerId()
                  << (m_workspace.layer() ? int(m_workspace.layer()->kind()) : -1);

    if (subject == LevelSubject)
        structure << int(m_workspace.level().grid.orientation);
    for (const Theme& theme : m_workspace.project().themes)
        structure << theme.id << theme.name;

    const bool areSeveral = subject == ObjectSubject && objects.size() > 1;
    m_comparison = areSeveral
                       ? ObjectComparison(m_workspace.project(), m_workspace.level(), objects)
                       : ObjectComparison();
    PropertyOwner owner = propertyOwner();
    structure << m_comparison.typesDiffer() << QVariant(owner.shownElsewhere);
    m_form->sync(structure + owner.structure(), [&] {
        if (subject == ObjectSubject && objects.isEmpty()) {
            m_form->addNote(Tr::tr(
                "Nothing is selected. Click an entity or a shape with the Select objects tool."));
        } else if (subject == LayerSubject && !m_workspace.layer()) {
            m_form->addNote(Tr::tr("Add a layer in the Layers panel."));
        } else {
            if (subject == ObjectSubject)
                addObjectRows(*m_form, m_context, m_comparison);
            else if (subject == LayerSubject)
                addLayerRows(*m_form, m_workspace);
            else
                addLevelRows(*m_form, m_workspace, *m_resize);
            if (subject == ObjectSubject && !m_comparison.typesDiffer())
                addEntityItemRows(*m_form, m_context, owner);
            addPropertyRows(*m_form, Tr::tr("Properties"), owner);
        }
    });
}

PropertyOwner InspectorPanel::propertyOwner() const
{
    const Legend& legend = m_workspace.legend();
    const Level& level = m_workspace.level();
    PropertyOwner owner{
        propertiesIn(currentLevel(m_workspace), &Level::properties),
        withOverrides(membersOfClass(legend, level.tiled.className), legend.levelFields)};
    if (m_tabs->currentIndex() == LayerSubject) {
        owner.own = propertiesIn(currentLayer(m_workspace), &Layer::properties);
        owner.inherited = membersOfClass(legend, currentLayer(m_workspace).read().className);
    }
    if (m_tabs->currentIndex() == ObjectSubject) {
        owner.own = propertiesIn(selectedObjects(m_workspace), &MapObject::properties);
        owner.inherited =
            inheritedProperties(m_workspace.project(), level, selectedObjects(m_workspace).read());
    }
    owner.legend = legend;
    if (m_tabs->currentIndex() == ObjectSubject && m_workspace.selection().objects().size() > 1) {
        owner.isMixed = [this](const PropertyPath& path) { return m_comparison.differAt(path); };
        // A property of one type must not spread to objects of another.
        for (const Property& property : m_comparison.typesDiffer() ? owner.all() : Properties()) {
            if (!m_comparison.allHave(property))
                owner.shownElsewhere.append(property.name);
        }
    }
    owner.choosePoints = [this](const Field& field, bool isPath) {
        const ObjectRef ref = m_workspace.selection().objects().value(0);
        const MapObject* object = m_tabs->currentIndex() == ObjectSubject
                                      ? findObject(m_workspace.level(), ref)
                                      : nullptr;
        const QPointF origin =
            object ? object->position + ObjectView(m_workspace.level(), ref.layer).shift()
                   : QPointF();
        m_context.tools.runOneShot(
            std::make_unique<PointsTool>(m_workspace, field, origin, isPath));
    };
    owner.folder = m_workspace.document().folder();
    addReferenceCallbacks(owner, m_context);
    return owner;
}

} // namespace mapwright
