#include "editor/features/art/theme_panel.h"

#include "core/autotile/masks.h"
#include "core/themes/level_art.h"
#include "core/themes/theme_edits.h"
#include "editor/ui/widgets/basics.h"
#include "editor/ui/widgets/legend_icons.h"

#include <QMenu>
#include <QPushButton>
#include <QScrollArea>

namespace mapwright {

namespace {

QString describeLook(const Project& project, const Look* look)
{
    if (!look)
        return Tr::tr("It has no art in this theme, so its icon or colour is drawn.");
    if (look->kind == Look::Kind::Wang) {
        const Tileset* tileset = project.tileset(look->wang.tileset);
        return Tr::tr("It is drawn by the Wang set \"%1\".")
            .arg(tileset ? tileset->wangSets.value(look->wang.set).name : QString());
    }
    if (look->tiles.isEmpty())
        return Tr::tr("Only rules draw it.");
    if (look->kind == Look::Kind::Single)
        return Tr::tr("One tile for each cell, from %n variant(s).", nullptr,
                      int(look->tiles.value(0).size()));
    QList<int> missing = missingMasks(withSymmetricMasks(*look));
    if (look->kind == Look::Kind::Corner)
        missing.removeAll(0);
    return missing.isEmpty()
               ? Tr::tr("Autotiled, with a tile for every mask.")
               : Tr::tr("Autotiled, but %n mask(s) have no tile.", nullptr, int(missing.size()));
}

/// Returns everything that a look can join: the legend's terrains, and cells without terrain.
QList<Choice> joinChoices(const Legend& legend)
{
    QList<Choice> choices;
    for (const Terrain& terrain : legend.terrains)
        choices.append({displayName(terrain.name), terrain.key});
    return choices << Choice{Tr::tr("Empty cells"), Legend::emptyKey.toString()};
}

} // namespace

ThemePanel::ThemePanel(Workspace& workspace, const Commands& commands)
    : m_workspace(workspace), m_commands(commands), m_form(new Form(6))
{
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(scrolling(m_form));
    workspace.on(Workspace::Content | Workspace::CurrentLevel, this, [this] { sync(); });
    connect(&workspace.document(), &Document::imageChanged, this, [this] {
        ++m_imageChanges;
        sync();
    });
}

const Terrain* ThemePanel::terrain() const
{
    const Legend& legend = m_workspace.legend();
    const Terrain* chosen = legend.terrain(m_terrain);
    return chosen || legend.terrains.isEmpty() ? chosen : &legend.terrains.first();
}

const Look* ThemePanel::look() const
{
    return terrain() ? lookOf(m_workspace.project(), m_workspace.level(), terrain()->key) : nullptr;
}

/// Returns the structure for Form::sync(). It omits the values that the controls change, so that
/// the controls keep the focus.
QVariantList ThemePanel::structure() const
{
    const Project& project = m_workspace.project();
    QList<Theme> themes = project.themes;
    for (Theme& theme : themes) {
        for (Look& each : theme.looks) {
            each.joins = {};
            each.outsideJoins = false;
        }
        theme.ruleLayers.clear();
    }
    return {QVariant::fromValue(themes),
            QVariant::fromValue(project.legend),
            m_workspace.level().theme,
            m_terrain,
            m_imageChanges,
            look() && canAnimate(project, *look())};
}

void ThemePanel::sync()
{
    if (!m_workspace.hasLevel())
        return;
    const bool hadFocus = isAncestorOf(window()->focusWidget());
    const QString focused = hadFocus ? window()->focusWidget()->accessibleName() : QString();
    m_form->sync(structure(), [&] {
        addThemeRows();
        if (terrain())
            addLookRows();
        // The box that had the focus was recreated, so restore the focus.
        for (QWidget* widget : m_form->findChildren<QWidget*>()) {
            if (hadFocus && widget->accessibleName() == focused && !widget->signalsBlocked())
                widget->setFocus();
        }
    });
}

QWidget* ThemePanel::wideButton(const QString& commandId) const
{
    QToolButton* button = actionButton(m_commands[commandId]);
    button->setProperty("role", "framed");
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    return button;
}

void ThemePanel::addThemeRows()
{
    m_form->add(controls::choice({Tr::tr("In use"),
                                  Tr::tr("How this level looks. Changing it changes no terrain."),
                                  [this] { return m_workspace.level().theme; },
                                  [this](const QVariant& id, int) {
                                      m_workspace.edit(Tr::tr("Change theme"), [&](Level& level) {
                                          useTheme(m_workspace.project(), level, id.toString());
                                      });
                                  }},
                                 themeChoices(m_workspace.project())));
    QList<QWidget*> buttons{nullptr};
    for (const char* id :
         {"art.addTheme", "art.duplicateTheme", "art.renameTheme", "art.deleteTheme"})
        buttons.append(actionButton(m_commands[id]));
    auto* row = new QWidget;
    row->setLayout(buttonRow(buttons));
    row->layout()->setContentsMargins({});
    m_form->addWide(row);
    m_form->addWide(wideButton("art.bring"));
    m_form->addWide(wideButton("rules.show"));
}

void ThemePanel::addLookRows()
{
    const Project& project = m_workspace.project();
    m_form->addHeading(Tr::tr("Art by terrain"));
    m_form->add(controls::choice({Tr::tr("Art of"), Tr::tr("The terrain whose art is set below"),
                                  [this] { return terrain()->key; },
                                  [this](const QVariant& key, int) {
                                      m_terrain = key.toString();
                                      sync();
                                  }},
                                 terrainChoices(project, m_workspace.level())));
    m_form->addNote(describeLook(project, look()));
    const bool isWang = look() && look()->kind == Look::Kind::Wang;
    m_form->addWide(wideButton(isWang ? "art.colours" : "art.masks"));
    if (!look())
        return;
    if (look()->kind != Look::Kind::Single)
        addJoinRows();
    if (canAnimate(project, *look()))
        addAnimationRows();
    if (project.theme(m_workspace.level().theme)->isBuiltIn)
        m_form->addNote(Tr::tr("This theme is built in. A change goes into a copy of it."));
}

Binding<Look> ThemePanel::lookBinding() const
{
    return {[this] { return *look(); },
            [this](const QString& label, const Binding<Look>::Change& change, int) {
                m_workspace.editProject(label, [&](Project& project) {
                    Theme& theme =
                        themeToEdit(project, ensureEditableTheme(project, m_workspace.level().id));
                    change(theme.looks[lookIndexOf(theme, terrain()->key)]);
                });
            }};
}

void ThemePanel::addJoinRows()
{
    const Binding<Look> binding = lookBinding();
    if (look()->kind != Look::Kind::Wang) {
        auto* button = new QPushButton;
        auto* menu = new QMenu(button);
        const Field field{Tr::tr("Joins"), Tr::tr("No border is drawn towards these terrains.")};
        button->setMenu(menu);
        button->setToolTip(plainToolTip(field.help));
        button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        button->setAccessibleName(field.label);
        for (const Choice& choice : joinChoices(m_workspace.legend())) {
            QAction* action = menu->addAction(withoutMnemonic(choice.text));
            action->setCheckable(true);
            action->setData(choice.value);
            connect(action, &QAction::triggered, this,
                    [binding, key = choice.value.toString()](bool isOn) {
                        binding.write(
                            Tr::tr("Set what a terrain joins"),
                            [&](Look& edited) { setIncluded(edited.joins, key, isOn); },
                            Document::noMerge);
                    });
        }
        m_form->add(
            {field, button, [this, button] {
                 QStringList names;
                 for (QAction* action : button->menu()->actions()) {
                     action->setChecked(includes(look()->joins, action->data().toString()));
                     if (action->isChecked())
                         names.append(action->text());
                 }
                 if (names.size() > 2)
                     names = {
                         Tr::tr("%1 and %n more", nullptr, int(names.size() - 1)).arg(names[0])};
                 button->setText(names.isEmpty() ? Tr::tr("Nothing") : names.join(", "));
             }});
    }
    m_form->add(controls::flag(binding.field(
        Tr::tr("Joins outside"), &Look::outsideJoins,
        Tr::tr(
            "The outside of the level counts as filled, so no border is drawn along its edge."))));
}

void ThemePanel::addAnimationRows()
{
    const auto read = [this] {
        const LookAnimation animation = animationOf(m_workspace.project(), *look());
        return animation.frames == 1 ? m_still.value_or(animation) : animation;
    };
    const Binding<LookAnimation> shown{
        read,
        [this, read](const QString& label, const Binding<LookAnimation>::Change& change, int) {
            LookAnimation animation = read();
            change(animation);
            if (animation.frames == 1)
                m_still = animation;
            m_workspace.editProject(
                label, [&](Project& project) { animateLook(project, *look(), animation); });
            m_form->refresh();
        }};
    m_still.reset();
    constexpr int farthest = 999;
    const QString stepHelp = Tr::tr("How many tiles each frame's block lies from the one before");
    m_form->addHeading(Tr::tr("Animation"));
    m_form->add(controls::integer(
        shown.field(
            Tr::tr("Frames"), &LookAnimation::frames,
            Tr::tr("How many copies of its block the sheet has. With 1 it is not animated.")),
        1, LookAnimation::maxFrames));
    m_form->add(controls::integer(
        shown.field(
            Tr::tr("Step right"), [](LookAnimation& of) -> int& { return of.step.rx(); }, stepHelp),
        -farthest, farthest));
    m_form->add(controls::integer(
        shown.field(
            Tr::tr("Step down"), [](LookAnimation& of) -> int& { return of.step.ry(); }, stepHelp),
        -farthest, farthest));
    m_form->add(controls::integer(shown.field(Tr::tr("Duration"), &LookAnimation::milliseconds,
                                              Tr::tr("How long each frame shows")),
                                  1, 60'000, Tr::tr(" ms")));
}

} // namespace mapwright
