#include "editor/features/playtest/mode.h"

#include <QScopedValueRollback>
#include <QWidget>

namespace mapwright {

namespace {

bool differsOnlyInExports(Project before, const Project& after)
{
    for (Level& level : before.levels) {
        if (const Level* later = after.level(level.id))
            level.exportSettings = later->exportSettings;
    }
    return before == after;
}

} // namespace

class Mode::ModeTool : public OneShotTool {
public:
    explicit ModeTool(Mode& mode) : OneShotTool(mode.workspace()), m_mode(mode) {}

    QString name() const override { return m_mode.name(); }
    QString hint() const override { return m_mode.hint(); }
    void move(const Pointer&) override {}
    void leave() override {}
    void confirm() override { m_mode.confirm(); }
    void paint(OverlayPainter& overlay) const override { m_mode.paint(overlay); }
    bool usesCheckedCells() const override { return true; }
    bool survivesLevelSwitch() const override { return m_mode.m_isMoving; }

protected:
    bool click(const Pointer& pointer) override
    {
        m_mode.click(pointer.cell());
        return false;
    }

private:
    Mode& m_mode;
};

Mode::Mode(QWidget& canvas, Workspace& workspace, ToolBox& tools)
    : QObject(&canvas), m_canvas(canvas), m_workspace(workspace), m_tools(tools)
{
    connect(&tools, &ToolBox::changed, this, [this] {
        if (m_tool && &m_tools.current() != m_tool) {
            m_tool = nullptr;
            ended();
        }
    });
    workspace.on(Workspace::CurrentLevel, this, [this] {
        if (!m_isMoving)
            end();
    });
    connect(&workspace.document(), &Document::changed, this, [this](const Project& before) {
        if (isOn() && differsOnlyInExports(before, m_workspace.project()))
            resume();
        else
            end();
    });
}

void Mode::begin()
{
    m_canvas.setFocus();
    if (m_tool)
        return;
    auto tool = std::make_unique<ModeTool>(*this);
    m_tool = tool.get();
    m_tools.runOneShot(std::move(tool));
}

void Mode::moveToLevel(int levelId)
{
    const QScopedValueRollback moving(m_isMoving, true);
    m_workspace.setLevel(levelId);
}

void Mode::end()
{
    if (m_tool)
        m_tool->cancel();
}

} // namespace mapwright
