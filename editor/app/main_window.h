#pragma once

#include "editor/ui/window/window_parts.h"

class QStackedWidget;

namespace mapwright {

/// The window with one project's canvas, panels and commands.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    explicit MainWindow(const GeneratorRegistry& generators);
    ~MainWindow() override;

    Context& context() { return m_context; }
    ProjectFiles& files() { return m_files; }
    Canvas& canvas() const { return *m_canvas; }

    QMenu* createPopupMenu() override { return nullptr; }

protected:
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    WindowParts parts();
    void addMenus();
    void addPages();

    void followDocument();

    Context m_context;
    Canvas* m_canvas;
    Banners* m_banners;
    QStackedWidget* m_pages;
    Commands m_commands;
    ProjectFiles m_files;
    std::unique_ptr<Docks> m_docks;
};

} // namespace mapwright
