#include "editor/panels/inspector_panel.h"

#include "core/edit/level_edits.h"
#include "core/edit/object_geometry.h"
#include "core/model/limits.h"
#include "editor/dialogs/image_file.h"
#include "editor/panels/lenses.h"
#include "editor/widgets/basics.h"
#include "editor/widgets/legend_icons.h"

#include <QPlainTextEdit>
#include <QScrollArea>

namespace mapwright {

namespace {

QString describeObject(const Workspace& workspace, int id)
{
    const std::optional<ObjectRef> ref = objectWithId(workspace.level(), id);
    if (!ref)
        return id == 0 ? Tr::tr("Choose…") : Tr::tr("Deleted");
    const MapObject& object = *findObject(workspace.level(), *ref);
    return QString("#%1 ").arg(id) + (object.name.isEmpty() ? object.type : object.name);
}

} // namespace

InspectorPanel::InspectorPanel(Context& context, const Commands& commands)
    : m_context(context), m_workspace(context.workspace), m_resize(commands["level.resize"]),
      m_tabs(new QTabBar), m_form(new Form)
{
    m_tabs->setAccessibleName(Tr::tr("What to inspect"));
    for (const QString& title : {Tr::tr("Object"), Tr::tr("Layer"), Tr::tr("Level")})
        m_tabs->addTab(title);
    m_tabs->setCurrentIndex(LevelSubject);
    m_tabs->setFocusPolicy(Qt::StrongFocus); // So that a click ends the typing in a field.
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(m_tabs);
    layout->addWidget(scrolling(m_form), 1);

    connect(m_tabs, &QTabBar::currentChanged, this, &InspectorPanel::sync);
    m_workspace.on(Workspace::Selection, this, [this] {
        if (!m_workspace.selectedObjects().isEmpty())
            m_tabs->setCurrentIndex(ObjectSubject);
    });
    m_workspace.on(Workspace::Content | Workspace::Selection | Workspace::CurrentLayer |
                       Workspace::CurrentLevel,
                   this, [this] { sync(); });
}

void InspectorPanel::sync()
{
    const int subject = m_tabs->currentIndex();
    const QList<ObjectRef>& objects = m_workspace.selectedObjects();
    QVariantList structure{subject, m_workspace.level().id};
    if (subject == ObjectSubject)
        structure << objects.size() << objects.value(0).id << objects.value(0).origin
                  << legendStructure(m_workspace.project(), m_workspace.level());
    if (subject == LayerSubject)
        structure << m_workspace.layerId()
                  << (m_workspace.layer() ? int(m_workspace.layer()->kind()) : -1);

    const PropertyOwner owner = propertyOwner();
    m_form->sync(structure + owner.structure(), [&] {
        if (subject == ObjectSubject && objects.isEmpty()) {
            m_form->addNote(Tr::tr(
                "Nothing is selected. Click an entity or a shape with the Select objects tool."));
        } else if (subject == LayerSubject && !m_workspace.layer()) {
            m_form->addNote(Tr::tr("Add a layer in the Layers panel."));
        } else {
            const std::array rows{&InspectorPanel::addObjectRows, &InspectorPanel::addLayerRows,
                                  &InspectorPanel::addLevelRows};
            (this->*rows.at(subject))();
            addPropertyRows(*m_form, Tr::tr("Properties"), owner);
        }
    });
}

PropertyOwner InspectorPanel::propertyOwner() const
{
    PropertyOwner owner{propertiesIn(currentLevel(m_workspace), &Level::properties)};
    if (m_tabs->currentIndex() == LayerSubject)
        owner.own = propertiesIn(currentLayer(m_workspace), &Layer::properties);
    if (m_tabs->currentIndex() == ObjectSubject) {
        owner.own = propertiesIn(selectedObjects(m_workspace), &MapObject::properties);
        MapObject bare = selectedObjects(m_workspace).read();
        bare.properties.clear();
        owner.inherited = m_workspace.legend().propertiesOf(bare);
    }
    owner.folder = m_workspace.document().folder();
    owner.describeObject = [this](int id) { return describeObject(m_workspace, id); };
    owner.chooseObject = [this, own = owner.own](const Property& property) {
        chooseTarget(own, property);
    };
    return owner;
}

void InspectorPanel::chooseTarget(const Lens<Properties>& own, const Property& property) const
{
    m_context.tools.runErrand(std::make_unique<TargetTool>(
        m_workspace, [&workspace = m_workspace, own, property](const ObjectRef& target) {
            // A generated object becomes paint first: only then has it an id that outlasts a
            // reroll.
            const int mergeId = Document::newMergeId();
            const QString label = Tr::tr("Change property");
            Property reference = property;
            workspace.edit(
                label, [&](Level& level) { reference.value = objectToEdit(level, target).id; },
                mergeId);
            own.write(
                label,
                [&](Properties& properties) { mapwright::setProperty(properties, reference); },
                mergeId);
        }));
}

void InspectorPanel::addObjectRows()
{
    using namespace controls;
    constexpr double reach = limits::objectReach / 4;
    const Lens<MapObject> lens = selectedObjects(m_workspace);
    const MapObject first = lens.read();
    const qsizetype count = m_workspace.selectedObjects().size();
    if (count > 1)
        m_form->addNote(Tr::tr("Objects selected: %1. A change applies to them all.").arg(count));

    m_form->add(text(lens.field(Tr::tr("Name"), &MapObject::name)));
    const auto retype = [isEntity = first.isEntity()](MapObject& object, const QVariant& type) {
        if (object.isEntity() == isEntity)
            object.type = type.toString();
    };
    const Field type =
        lens.field(Tr::tr("Type"), [](const MapObject& object) { return object.type; }, retype, {});
    m_form->add(first.isEntity()
                    ? choice(type, entityChoices(m_workspace.project(), m_workspace.level()))
                    : text(type));
    m_form->add(flag(lens.field(Tr::tr("Visible"), &MapObject::visible)));
    if (count > 1)
        return;

    const QString inCells = Tr::tr("In cells");
    m_form->add(number(
        lens.field(
            Tr::tr("X"), [](MapObject& object) -> auto& { return object.position.rx(); }, inCells),
        -reach, reach));
    m_form->add(number(
        lens.field(
            Tr::tr("Y"), [](MapObject& object) -> auto& { return object.position.ry(); }, inCells),
        -reach, reach));
    if (first.shape == MapObject::Shape::Point)
        return;
    if (!first.hasPoints()) {
        constexpr double least = 1.0 / 16;
        m_form->add(
            number(lens.field(
                       Tr::tr("Width"),
                       [](MapObject& object) -> auto& { return object.size.rwidth(); }, inCells),
                   least, reach));
        m_form->add(
            number(lens.field(
                       Tr::tr("Height"),
                       [](MapObject& object) -> auto& { return object.size.rheight(); }, inCells),
                   least, reach));
    }
    m_form->add(
        number(lens.field(
                   Tr::tr("Rotation"), [](const MapObject& object) { return object.rotation; },
                   [](MapObject& object, const QVariant& degrees) {
                       setRotation(object, degrees.toDouble());
                   },
                   {}),
               -360, 360, "°"));
    if (first.shape != MapObject::Shape::Text)
        return;
    const Control words = paragraph(lens.field(Tr::tr("Text"), &MapObject::text));
    m_form->add(words);
    if (m_context.tools.current().options().testFlag(Tool::ObjectShape)) {
        // It has just been drawn, and what is typed next is its text.
        QTimer::singleShot(0, words.widget, [edit = qobject_cast<QPlainTextEdit*>(words.widget)] {
            edit->setFocus();
            edit->selectAll();
        });
    }
}

void InspectorPanel::addLayerRows()
{
    using namespace controls;
    const Lens<Layer> lens = currentLayer(m_workspace);
    m_form->add(text(lens.field(
        Tr::tr("Name"), [](const Layer& layer) { return layer.name; },
        [](Layer& layer, const QVariant& value) {
            if (const QString name = value.toString().simplified(); !name.isEmpty())
                layer.name = name;
        },
        {})));
    m_form->add(flag(lens.field(Tr::tr("Visible"), &Layer::visible)));
    m_form->add(flag(lens.field(Tr::tr("Locked"), &Layer::locked)));
    m_form->add(slider(opacityField(m_workspace), 0, 100, 0, "%"));
    if (!m_workspace.layer()->as<ImageLayer>())
        return;
    const auto setImage = [](Layer& layer, const QVariant& file) {
        if (!file.toString().isEmpty())
            requireImage(file.toString());
        layer.as<ImageLayer>()->image = file.toString();
    };
    m_form->add(path(lens.field(Tr::tr("Image"),
                                [](const Layer& layer) { return layer.as<ImageLayer>()->image; },
                                setImage, {}),
                     m_workspace.document().folder(),
                     [this](const QString& now) { return askForImage(this, now); }));
    const QString inPixels = Tr::tr("In pixels");
    m_form->add(integer(
        lens.field(
            Tr::tr("X"), [](Layer& layer) -> auto& { return layer.as<ImageLayer>()->offset.rx(); },
            inPixels),
        -limits::imageSide, limits::imageSide));
    m_form->add(integer(
        lens.field(
            Tr::tr("Y"), [](Layer& layer) -> auto& { return layer.as<ImageLayer>()->offset.ry(); },
            inPixels),
        -limits::imageSide, limits::imageSide));
}

void InspectorPanel::addLevelRows()
{
    using namespace controls;
    m_form->add(text({Tr::tr("Name"),
                      {},
                      [this] { return m_workspace.level().name; },
                      [this](const QVariant& name, int) {
                          m_workspace.editProject(Tr::tr("Rename level"), [&](Project& project) {
                              renameLevel(project, m_workspace.level().id,
                                          name.toString().simplified());
                          });
                      }}));
    m_form->add(choice(currentLevel(m_workspace)
                           .field(Tr::tr("Theme"), &Level::theme,
                                  Tr::tr("How the level looks. Changing it changes no terrain.")),
                       themeChoices(m_workspace.project())));
    const auto sizeText = [this] {
        return QString("%1 × %2")
            .arg(m_workspace.level().size.width())
            .arg(m_workspace.level().size.height());
    };
    m_form->add(
        button({Tr::tr("Size"), m_resize->iconText(), sizeText}, [this] { m_resize->trigger(); }));
}

} // namespace mapwright
