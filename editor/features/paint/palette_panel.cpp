#include "editor/features/paint/palette_panel.h"

#include "core/base/tr.h"
#include "editor/ui/widgets/basics.h"
#include "editor/ui/widgets/legend_icons.h"

#include <QScrollArea>

namespace mapwright {

namespace {

/// A button for one ink. Its checked state is set from the workspace, not by a click.
class InkButton : public QToolButton {
public:
    InkButton(Workspace& workspace, const Choice& choice, Ink ink)
        : m_workspace(workspace), m_key(choice.value.toString()), m_ink(ink)
    {
        setIcon(choice.icon);
        setText(u' ' + withoutMnemonic(choice.text));
        setToolTip(plainToolTip(choice.text));
        setAccessibleName(choice.text);
        setCheckable(true);
        setFixedHeight(fontMetrics().height() + 10);
        setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        workspace.on(Workspace::InkChoice | Workspace::Content, this, [this] { follow(); });
        follow();
    }

protected:
    void nextCheckState() override
    {
        if (m_ink == Ink::Terrain)
            m_workspace.inks().chooseTerrain(m_workspace.legend().terrain(m_key)->id);
        else
            m_workspace.inks().chooseEntityType(m_key);
    }

private:
    void follow()
    {
        const Terrain* terrain = m_workspace.legend().terrain(m_workspace.inks().terrain());
        const bool isChosen = m_ink == Ink::Terrain ? terrain && terrain->key == m_key
                                                    : m_workspace.inks().entityType() == m_key;
        setChecked(isChosen && m_workspace.inks().current() == m_ink);
    }

    Workspace& m_workspace;
    QString m_key;
    Ink m_ink;
};

} // namespace

PalettePanel::PalettePanel(Workspace& workspace, const Commands& commands)
    : m_workspace(workspace), m_edit(commands["edit.legend"]), m_form(new Form(6))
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

void PalettePanel::sync()
{
    const Project& project = m_workspace.project();
    const Level& level = m_workspace.level();
    m_form->sync(legendStructure(project, level) << m_imageChanges, [&] {
        m_form->addHeading(Tr::tr("Terrains"), actionButton(m_edit));
        addButtons(terrainChoices(project, level), Ink::Terrain);
        m_form->addHeading(Tr::tr("Entities"));
        addButtons(entityChoices(project, level), Ink::Entity);
    });
}

void PalettePanel::addButtons(const QList<Choice>& choices, Ink ink)
{
    auto* holder = new QWidget;
    auto* grid = new QGridLayout(holder);
    grid->setContentsMargins({});
    grid->setSpacing(0);
    for (const Choice& choice : choices)
        grid->addWidget(new InkButton(m_workspace, choice, ink), grid->count() / 2,
                        grid->count() % 2);
    m_form->addWide(holder);
}

} // namespace mapwright
