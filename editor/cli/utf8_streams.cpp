#include "editor/cli/utf8_streams.h"

#ifdef Q_OS_WIN
#include <cstdio>
#include <fcntl.h>
#include <io.h>
#include <windows.h>
#endif

namespace mapwright::cli {

QScopeGuard<std::function<void()>> useUtf8Streams()
{
    std::function<void()> restore = [] {};
#ifdef Q_OS_WIN
    for (FILE* stream : {stdout, stderr})
        _setmode(_fileno(stream), _O_BINARY);
    restore = [codePage = GetConsoleOutputCP()] {
        std::fflush(nullptr);
        SetConsoleOutputCP(codePage);
    };
    SetConsoleOutputCP(CP_UTF8);
#endif
    return qScopeGuard(std::move(restore));
}

} // namespace mapwright::cli
