#include "editor/ui/dialogs/new_level_dialog.h"

#include "core/base/limits.h"
#include "core/base/tr.h"
#include "core/model/side_view.h"
#include "core/themes/theme_edits.h"
#include "editor/ui/widgets/basics.h"
#include "editor/ui/widgets/form.h"
#include "editor/ui/widgets/generator_cards.h"
#include "editor/ui/widgets/legend_icons.h"

#include <QScrollArea>
#include <QScrollBar>

namespace mapwright {

NewLevelDialog::NewLevelDialog(QWidget& parent, const Project& project,
                               const GeneratorRegistry& generators, const QString& ownTheme)
    : QDialog(&parent), m_project(project)
{
    auto* form = new Form(0);
    auto* page = new Form(0);
    auto* cards = new GeneratorCards(project, generators, {184, 88}, true);
    connect(
        cards, &GeneratorCards::chosen, this,
        [this, form, ownTheme](const Level& shown, const QList<Frame>&, const Project& withPreset) {
            m_project = withPreset;
            m_world.reset();
            form->setEnabled(true);
            const QString name = m_level.name == m_suggestedName ? shown.name : m_level.name;
            m_suggestedName = shown.name;
            m_level = shown;
            m_level.name = name;
            if (const Theme* theme = m_project.theme(shown.theme);
                !ownTheme.isEmpty() && (!theme || theme->isBuiltIn))
                m_level.theme = ownTheme;
            // A level that is blank, or has the game's own art, is seen as the others are.
            const bool isPlatformer =
                !m_project.levels.isEmpty() &&
                std::ranges::all_of(std::as_const(m_project.levels), [](const Level& level) {
                    return level.rules.movement.isSideView();
                });
            if (shown.rules.movement.isSideView() ||
                (isPlatformer && (shown.recipe.steps.isEmpty() || !ownTheme.isEmpty())))
                setView(View::Side);
            showRows(*form);
        });
    connect(cards, &GeneratorCards::worldChosen, this,
            [this, form](const Preset& preset, quint64 seed) {
                m_world = preset;
                m_world->recipe.seed = seed;
                // Each level of a world has its own name, size and theme.
                if (m_level.name ==
                    std::exchange(m_suggestedName, displayName(preset.levels.first().name)))
                    m_level.name = m_suggestedName;
                m_level.size = preset.size;
                m_level.theme = preset.theme;
                m_level.rules.movement = preset.movement;
                showRows(*form);
                form->setEnabled(false);
            });
    connect(cards, &GeneratorCards::doubleClicked, this, &QDialog::accept);
    cards->setContentsMargins(0, 0, 0, 8);
    // The list scrolls only if the user's own presets add rows.
    constexpr int tallest = 520;
    QScrollArea* scroller = scrolling(cards);
    const QSize wanted = cards->sizeHint();
    const int bar =
        wanted.height() > tallest ? scroller->verticalScrollBar()->sizeHint().width() : 0;
    scroller->setFixedSize(wanted.width() + bar, std::min(wanted.height(), tallest));
    page->addWide(scroller);
    page->addWide(form);
    fillDialog(*this, Tr::tr("New level"), page);
    cards->clickFirst();
}

/// In side view, a new level has the character of the project's latest level in that view.
void NewLevelDialog::setView(View view)
{
    Movement movement = m_level.rules.movement;
    movement.view = view;
    for (const Level& other : std::as_const(m_project.levels)) {
        if (view == View::Side && other.rules.movement.isSideView())
            movement = other.rules.movement;
    }
    setMovement(m_project, m_level, movement);
}

/// A preset may bring a theme, so the rows depend on the chosen card.
void NewLevelDialog::showRows(Form& form)
{
    form.sync({m_project.themes.size(), m_project.themes.constLast().name}, [&] {
        const auto binding = Binding<Level>::on(m_level, [] {});
        form.add(controls::text(binding.field(Tr::tr("Name"), &Level::name)));
        form.add(controls::size(
            binding.field(Tr::tr("Size"), &Level::size, Tr::tr("Width and height in cells")),
            limits::levelSide));
        form.add(controls::choice({Tr::tr("View"),
                                   {},
                                   [this] { return int(m_level.rules.movement.view); },
                                   [this, &form](const QVariant& view, int) {
                                       setView(View(view.toInt()));
                                       form.refresh();
                                   }},
                                  viewChoices()));
        form.add(controls::choice(binding.field(Tr::tr("Theme"), &Level::theme),
                                  themeChoices(m_project)));
    });
}

Level NewLevelDialog::level() const
{
    const QString name = m_level.name.simplified();
    Level level =
        Level::blank(name.isEmpty() ? m_suggestedName : name, m_level.size, m_level.theme);
    level.recipe = m_level.recipe;
    level.rules.movement = m_level.rules.movement;
    takeThemeTileSize(m_project, level);
    return level;
}

} // namespace mapwright
