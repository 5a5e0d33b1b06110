#pragma once

#include <QtGlobal>
#include <algorithm>

namespace mapwright {

/// One cache's part of the memory that all windows share for pictures of levels. A cache may keep
/// what is in view even if there is no room. For the GUI thread only.
class PictureBudget {
public:
    static constexpr qint64 totalBytes = qint64{64} << 20;

    PictureBudget() = default;
    ~PictureBudget() { setUsed(0); }
    Q_DISABLE_COPY_MOVE(PictureBudget)

    /// Returns the bytes that the other caches leave for this one.
    qint64 room() const { return std::max<qint64>(0, totalBytes - (usedByAll() - m_used)); }
    void setUsed(qint64 bytes)
    {
        usedByAll() += bytes - m_used;
        m_used = bytes;
    }

private:
    static qint64& usedByAll()
    {
        static qint64 bytes = 0;
        return bytes;
    }

    qint64 m_used = 0;
};

} // namespace mapwright
